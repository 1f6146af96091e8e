package dev.throng.world.transaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Component;
import dev.throng.world.Edit;
import dev.throng.world.Entity;
import dev.throng.world.Outcome;
import dev.throng.world.Saving;
import dev.throng.world.Singleton;
import dev.throng.world.Transaction;
import dev.throng.world.ValueIndex;
import dev.throng.world.World;
import dev.throng.world.fixture.Account;
import dev.throng.world.fixture.Account_;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.fixture.Velocity_;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TransactionsTest {
    @Singleton(saving = Saving.VERSIONED)
    record Treasury(long gold) {}

    @Component(staged = true)
    record Rank(int level, int stars) {}

    private final World world = World.builder().build();
    private final long ann = world.spawn(new Account(10, "ann"), new Velocity(1, 2), new Rank(1, 1));
    private final long bob = world.spawn(new Account(20, "bob"));

    @AfterEach
    void close() {
        world.validate();
        world.close();
    }

    private Outcome.Status race(Consumer<Edit> slow, Consumer<Edit> fast) {
        try (Transaction transaction = world.begin()) {
            slow.accept(transaction);
            transaction.spawn(new Frozen());
            assertThat(world.transact(1, fast).isCommitted()).isTrue();
            world.tick(1);
            int before = world.count(Frozen_.TYPE);
            Outcome outcome = transaction.commit();
            assertThat(world.count(Frozen_.TYPE) - before).isEqualTo(outcome.isCommitted() ? 1 : 0);
            return outcome.status();
        }
    }

    private void pay(Edit edit, long entity) {
        edit.setLong(entity, Account_.GOLD, edit.getLong(entity, Account_.GOLD) + 1);
    }

    @Test
    void itConflictsWithWhateverChangedWhatItReadOrWrote() {
        assertThat(List.of(
                        race(edit -> pay(edit, ann), edit -> pay(edit, ann)),
                        race(edit -> edit.get(ann, Account_.TYPE), edit -> pay(edit, ann)),
                        race(edit -> edit.set(ann, new Account(0, "ann")), edit -> pay(edit, ann)),
                        race(edit -> edit.destroy(ann), edit -> pay(edit, ann)),
                        race(
                                edit -> edit.index(Account_.GOLD).range(100, 200, new LongList()),
                                edit -> edit.spawn(new Account(150, "cy"))),
                        race(
                                edit -> edit.holders(Account_.TYPE, new LongList()),
                                edit -> edit.spawn(new Account(0, "di"))),
                        race(
                                edit -> edit.get(Entity.NONE, TransactionsTest_Treasury_.TYPE),
                                edit -> edit.set(Entity.NONE, new Treasury(1))),
                        race(
                                edit -> edit.set(ann, new Rank(2, 2)),
                                edit -> edit.setLong(ann, TransactionsTest_Rank_.STARS, 3)),
                        race(edit -> edit.set(bob, new Health(1)), edit -> edit.destroy(bob))))
                .containsOnly(Outcome.Status.CONFLICTED);
    }

    @Test
    void itDoesNotConflictWithOtherChanges() {
        assertThat(List.of(
                        race(edit -> pay(edit, ann), edit -> pay(edit, bob)),
                        race(
                                edit -> edit.index(Account_.GOLD).range(100, 200, new LongList()),
                                edit -> edit.spawn(new Account(99, "cy"))),
                        race(edit -> edit.set(ann, new Rank(2, 2)), edit -> edit.set(bob, new Rank(3, 3)))))
                .containsOnly(Outcome.Status.COMMITTED);
    }

    @Test
    void twoThatEachKeepAnInvariantCannotBreakItTogether() {
        List<CompletableFuture<Outcome>> outcomes = Stream.of(ann, bob)
                .map(payer -> {
                    Transaction transaction = world.begin();
                    assertThat(transaction.getLong(ann, Account_.GOLD) + transaction.getLong(bob, Account_.GOLD))
                            .isEqualTo(30);
                    transaction.setLong(payer, Account_.GOLD, transaction.getLong(payer, Account_.GOLD) - 30);
                    return transaction.commitAsync();
                })
                .toList();
        world.flush();
        assertThat(outcomes)
                .extracting(outcome -> outcome.join().status())
                .containsExactly(Outcome.Status.COMMITTED, Outcome.Status.CONFLICTED);
        assertThat(outcomes.get(1).join().reason()).contains("Account of entity 0v1");
    }

    @Test
    void itWritesOneFieldOfAPlainComponentAndLeavesTheOthers() {
        try (Transaction transaction = world.begin()) {
            transaction.setDouble(ann, Velocity_.X, 7);
            world.access(Velocity_.TYPE).setDouble(ann, Velocity_.Y, 4);
            assertThat(transaction.commit().isCommitted()).isTrue();
        }
        assertThat(world.get(ann, Velocity_.TYPE)).isEqualTo(new Velocity(7, 4));
        assertThatThrownBy(() -> world.set(ann, new Rank(9, 9))).hasMessageContaining("staged");
    }

    @Test
    void anOldVersionIsFreedWhenItsLastReaderLeaves() {
        long cy = world.spawn(new Account(0, String.valueOf(new char[] {'c', 'y'})));
        Transaction reader = world.begin();
        WeakReference<String> name =
                new WeakReference<>(reader.get(cy, Account_.TYPE).owner());
        world.destroy(cy);
        world.tick(1);
        System.gc();
        assertThat(reader.get(cy, Account_.TYPE).owner()).isEqualTo("cy");
        reader.close();
        System.gc();
        assertThat(name.get()).isNull();
        assertThat(reader.revision()).isLessThan(world.revision());
    }

    @Test
    void editsAndOldSnapshotsAgreeWithAMap() {
        Random random = new Random(1);
        Map<Long, Long> gold = new HashMap<>(Map.of(ann, 10L, bob, 20L));
        Map<Transaction, Map<Long, Long>> readers = new LinkedHashMap<>();
        for (int round = 0; round < 150; round++) {
            readers.put(world.begin(), Map.copyOf(gold));
            Map<Long, Long> staged = new HashMap<>(gold);
            String prefix = round + ":";
            Consumer<Edit> work = edit -> IntStream.range(0, 8).forEach(step -> {
                change(edit, staged, random, prefix + step);
                compare(edit, staged, random);
            });
            Outcome outcome =
                    round % 2 == 0 ? world.transact(1, work) : world.perform((edit, same) -> work.accept(edit));
            gold.clear();
            staged.forEach((entity, value) -> gold.put(outcome.entity(entity), value));
        }
        readers.forEach((reader, then) -> compare(reader, then, random));
    }

    private static void change(Edit edit, Map<Long, Long> gold, Random random, String name) {
        long value = random.nextInt(20);
        int choice = gold.isEmpty() ? 0 : random.nextInt(7);
        long entity = choice < 3
                ? edit.spawn(new Account(value, name))
                : ordered(gold, false).get(random.nextInt(gold.size()));
        gold.put(entity, value);
        switch (choice) {
            case 3 -> edit.destroy(entity);
            case 4 -> edit.remove(entity, Account_.TYPE);
            default -> edit.setLong(entity, Account_.GOLD, value);
        }
        if (choice == 3 || choice == 4) {
            gold.remove(entity);
        }
    }

    private static List<Long> ordered(Map<Long, Long> gold, boolean byGold) {
        return gold.keySet().stream()
                .sorted(Comparator.<Long>comparingLong(entity -> byGold ? gold.get(entity) : 0)
                        .thenComparing(entity -> entity < 0)
                        .thenComparingLong(entity -> entity < 0 ? entity : Handles.index(entity)))
                .toList();
    }

    private static void compare(Edit edit, Map<Long, Long> gold, Random random) {
        List<Long> all = ordered(gold, true);
        List<Long> reversed = new ArrayList<>(all);
        Collections.reverse(reversed);
        long least = random.nextInt(20);
        ValueIndex index = edit.index(Account_.GOLD);
        assertThat(Results.list(edit.holders(Account_.TYPE, new LongList()))).isEqualTo(ordered(gold, false));
        assertThat(Results.list(index.ascending(3, new LongList())))
                .isEqualTo(all.stream().limit(3).toList());
        assertThat(Results.list(index.descending(3, new LongList())))
                .isEqualTo(reversed.stream().limit(3).toList());
        assertThat(Results.list(index.range(least, least + 2, new LongList())))
                .isEqualTo(all.stream()
                        .filter(entity -> gold.get(entity) >= least && gold.get(entity) <= least + 2)
                        .toList());
        assertThat(index.first(least))
                .isEqualTo(all.stream()
                        .filter(entity -> gold.get(entity) == least)
                        .findFirst()
                        .orElse(Entity.NONE));
    }

    @Test
    @Timeout(60)
    void threadsTradingDuringTicksNeverChangeTheTotal() {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Long> traders = List.of(ann, bob, world.spawn(new Account(30, "cy")));
        world.flush();
        CompletableFuture<Void> done = CompletableFuture.allOf(IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.runAsync(
                        () -> {
                            Random random = new Random(seed);
                            for (int trade = 0; trade < 150; trade++) {
                                assertThat(world.transact(10_000, edit -> {
                                                    assertThat(traders.stream()
                                                                    .mapToLong(trader ->
                                                                            edit.getLong(trader, Account_.GOLD))
                                                                    .sum())
                                                            .isEqualTo(60);
                                                    long payer = traders.get(random.nextInt(3));
                                                    edit.setLong(
                                                            payer,
                                                            Account_.GOLD,
                                                            edit.getLong(payer, Account_.GOLD) - 1);
                                                    pay(edit, traders.get(random.nextInt(3)));
                                                    edit.spawn(new Frozen());
                                                })
                                                .isCommitted())
                                        .isTrue();
                            }
                        },
                        threads))
                .toArray(CompletableFuture<?>[]::new));
        while (!done.isDone()) {
            world.tick(1);
            world.idle(Duration.ofNanos(50_000));
        }
        done.join();
        threads.shutdown();
        assertThat(traders.stream()
                        .mapToLong(trader -> world.get(trader, Account_.TYPE).gold())
                        .sum())
                .isEqualTo(60);
        assertThat(world.count(Frozen_.TYPE)).isEqualTo(600);
    }
}
