package dev.throng.world.transaction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Edit;
import dev.throng.world.Entity;
import dev.throng.world.Hierarchy;
import dev.throng.world.Outcome;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Transaction;
import dev.throng.world.World;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Score_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.SystemSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewerWritesTest {
    private Consumer<Commands> next = commands -> {};
    private final World world = World.builder()
            .systems(SystemSpec.each("burn", setup -> {
                        Binding velocities = setup.write(Velocity_.TYPE);
                        return (from, to) -> IntStream.range(from, to)
                                .forEach(row -> velocities.column(Velocity_.X)[row]++);
                    })
                    .matching(QuerySpec.all().with(Burning_.TYPE)))
            .systems(SystemSpec.once("score", setup -> {
                Binding score = setup.write(Score_.TYPE);
                return (from, to) -> score.column(Score_.POINTS)[0]++;
            }))
            .systems(Specs.commanding("next", commands -> next.accept(commands)))
            .build();
    private final long moving = world.spawn(new Velocity(0, 0), new Burning(1));
    private final long still = world.spawn(new Velocity(0, 0));
    private final long sword = world.spawn(new Health(1));

    /** Stages on another thread, or on the world's, with a tick before the commit or also before the staging. */
    private Outcome commit(boolean elsewhere, boolean tickFirst, Consumer<Edit> work) {
        Transaction transaction = world.begin();
        if (tickFirst) {
            world.tick(1);
        }
        if (elsewhere) {
            CompletableFuture.runAsync(() -> work.accept(transaction)).join();
        } else {
            work.accept(transaction);
        }
        CompletableFuture<Outcome> outcome = transaction.commitAsync();
        world.tick(1);
        world.validate();
        return outcome.join();
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void aBlindWriteConflictsWithASystemsWriteToThatVeryField(boolean elsewhere, boolean tickFirst) {
        for (int attempt = 0; attempt < 2; attempt++) {
            Outcome outcome = commit(elsewhere, tickFirst, edit -> edit.set(moving, new Velocity(-9, 0)));
            assertThat(outcome.status()).isEqualTo(Outcome.Status.CONFLICTED);
            assertThat(outcome.reason()).contains("Velocity of entity 0v1", "allowOverwrite");
            assertThat(commit(elsewhere, tickFirst, edit -> edit.setLong(Entity.NONE, Score_.POINTS, 0))
                            .isCommitted())
                    .isFalse();
        }
        assertThat(Velocity_.in(world).x(moving)).isEqualTo((float) world.time().tick());

        assertThat(List.<Consumer<Edit>>of(
                        edit -> edit.set(still, new Velocity(5, 5)),
                        edit -> edit.setDouble(moving, Velocity_.Y, 7),
                        edit -> edit.setDouble(Entity.NONE, Score_.SUM, 7),
                        edit -> edit.set(sword, new Health(2)),
                        edit -> {
                            edit.allowOverwrite(Velocity_.TYPE);
                            edit.setDouble(moving, Velocity_.X, -9);
                        }))
                .allSatisfy(work ->
                        assertThat(commit(elsewhere, tickFirst, work).reason()).isEmpty());
        assertThat(world.get(moving, Velocity_.TYPE)).isEqualTo(new Velocity(-9, 7));
    }

    @Test
    void aSystemsNewParentRealmOrDisablingIsNotUndone() {
        int realm = world.realms().create();
        next = commands -> commands.setParent(sword, moving);
        assertThat(commit(true, false, edit -> edit.setParent(sword, still)).reason())
                .contains("the parent of entity 2v1");
        next = commands -> commands.moveToRealm(moving, realm);
        assertThat(commit(true, false, edit -> edit.moveToRealm(sword, 0)).reason())
                .contains("the realm of entity 2v1");
        next = commands -> commands.setEnabled(sword, Health_.TYPE, false);
        assertThat(commit(true, false, edit -> edit.setEnabled(sword, Health_.TYPE, true))
                        .reason())
                .contains("is enabled");

        assertThat(commit(true, false, edit -> edit.setParent(sword, still)).isCommitted())
                .isTrue();
    }

    @Test
    void anItemIsSoldOrUsedUpOnlyOnce() {
        List<Transaction> all = Stream.generate(world::begin).limit(3).toList();
        all.get(0).setParent(sword, moving);
        all.get(1).setParent(sword, still);
        all.get(2).destroy(sword);

        assertThat(all.stream().map(each -> each.commit().isCommitted())).containsExactly(true, false, false);
        assertThat(world.hierarchy().parent(sword)).isEqualTo(moving);
    }

    @Test
    void whatATransactionAsksTheWorldMustStillHoldAtItsFence() {
        Transaction transaction = world.begin();
        CompletableFuture<Long> owner = CompletableFuture.supplyAsync(
                () -> transaction.parent(sword) + transaction.getLong(sword, Health_.POINTS));
        while (!owner.isDone()) {
            world.idle(Duration.ofMillis(1));
        }
        assertThat(owner.join()).isOne();
        transaction.set(still, new Purse(1));
        world.setParent(sword, moving);

        assertThat(transaction.commit().reason()).contains("the parent of entity 2v1");
    }

    @Test
    void aDiscardedEditSaysSo() {
        long hash = world.hash();
        Consumer<Edit> work = edit -> {
            edit.destroy(sword);
            edit.discard();
        };
        assertThat(List.of(world.perform((edit, same) -> work.accept(edit)), world.transact(3, work)))
                .extracting(Outcome::status)
                .containsOnly(Outcome.Status.DISCARDED);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEditReadsWhatTheWorldWillHoldOnceItIsApplied(boolean asTransaction) {
        Random random = new Random(5);
        world.realms().create();
        for (int round = 0; round < 200; round++) {
            world.clear();
            List<Long> all = new ArrayList<>();
            for (int i = 0; i < 6; i++) {
                all.add(world.spawnIn(random.nextInt(2), Prefab.of(new Velocity(i, i))));
                world.setParent(all.get(i), i > 0 && random.nextBoolean() ? all.get(random.nextInt(i)) : Entity.NONE);
                world.setEnabled(all.get(i), Velocity_.TYPE, random.nextBoolean());
            }
            List<String> foretold = new ArrayList<>();
            Consumer<Edit> work = edit -> {
                IntStream.range(0, 8).forEach(step -> change(edit, all, random));
                all.forEach(entity -> foretold.add(describe(edit, entity, all)));
            };
            Outcome outcome =
                    asTransaction ? world.transact(1, work) : world.perform((edit, same) -> work.accept(edit));
            all.replaceAll(outcome::entity);
            assertThat(all.stream().map(entity -> describe(entity, all))).isEqualTo(foretold);
        }
    }

    private static void change(Edit edit, List<Long> all, Random random) {
        int i = 1 + random.nextInt(all.size() - 1);
        long entity = all.get(i);
        long parent = all.get(random.nextInt(i));
        switch (edit.isAlive(entity) && edit.isAlive(parent) ? random.nextInt(9) : 0) {
            case 0 -> all.add(edit.spawnIn(random.nextInt(2), Prefab.of(new Velocity(9, 9))));
            case 1 -> edit.destroy(entity);
            case 2 -> edit.moveToRealm(entity, random.nextInt(2));
            case 3 -> edit.setEnabled(entity, Velocity_.TYPE, random.nextBoolean());
            case 4 -> edit.remove(entity, Velocity_.TYPE);
            case 5 -> edit.set(entity, new Velocity(7, 7));
            case 6 -> {
                if (edit.has(entity, Velocity_.TYPE)) {
                    edit.setDouble(entity, Velocity_.Y, -1);
                }
            }
            default -> edit.setParent(entity, parent);
        }
    }

    private static String describe(Edit edit, long entity, List<Long> all) {
        return !edit.isAlive(entity)
                ? "dead"
                : List.of(
                                all.indexOf(edit.parent(entity)),
                                Results.list(edit.children(entity, new LongList())).stream()
                                        .map(all::indexOf)
                                        .toList(),
                                edit.realm(entity),
                                edit.isEnabled(entity, Velocity_.TYPE),
                                edit.has(entity, Velocity_.TYPE) ? edit.get(entity, Velocity_.TYPE) : "")
                        .toString();
    }

    private String describe(long entity, List<Long> all) {
        Hierarchy tree = world.hierarchy();
        return !world.isAlive(entity)
                ? "dead"
                : List.of(
                                all.indexOf(tree.parent(entity)),
                                Stream.iterate(
                                                tree.firstChild(entity),
                                                child -> child != Entity.NONE,
                                                tree::nextSibling)
                                        .map(all::indexOf)
                                        .toList(),
                                world.realms().of(entity),
                                world.isEnabled(entity, Velocity_.TYPE),
                                world.has(entity, Velocity_.TYPE) ? world.get(entity, Velocity_.TYPE) : "")
                        .toString();
    }
}
