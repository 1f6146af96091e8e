package dev.throng.world.command;

import static dev.throng.world.fixture.Results.matches;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.Storage;
import dev.throng.world.With;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import dev.throng.world.fixture.Purse;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Team;
import dev.throng.world.fixture.Team_;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CommandsTest {
    @Test
    void commandsWaitForTheEndOfTheirPhase() {
        List<Integer> counts = new ArrayList<>();
        SystemSpec count =
                Specs.once("count", setup -> setup.query(QuerySpec.all()), query -> counts.add(query.count()));
        World world = World.builder()
                .systems(
                        Specs.commanding("spawn", Commands::spawn),
                        count,
                        count.named("later").phase("late"))
                .build();

        world.tick(1);

        assertThat(counts).containsExactly(0, 1);
    }

    static final class Bullets {
        int spent;

        @Each
        void hit(long entity, Link_.View link, Commands commands) {
            if (!commands.isDoomed(link.target())) {
                commands.destroy(link.target());
                spent++;
            }
        }
    }

    @Test
    void aDoomedEntityOrItsChildIsHitOnce() {
        Bullets bullets = new Bullets();
        long[] early = new long[1];
        World world = World.builder()
                .systems(Specs.commanding("early", commands -> commands.destroy(early[0]))
                        .parallel())
                .systems(CommandsTest_Bullets_.of(bullets))
                .build();
        early[0] = world.spawn();
        long target = world.spawn();
        long child = world.spawn();
        world.setParent(child, target);
        LongStream.of(early[0], target, target, child, Entity.NONE)
                .forEach(victim -> world.spawn(new Link(victim, List.of())));

        world.tick(1);

        assertThat(bullets.spent).isOne();
        assertThat(world.entityCount()).isEqualTo(5);
    }

    static final class Nursery {
        @Each(parallel = true)
        @With(Health.class)
        static void breed(long entity, Link_.Ref link, Commands commands) {
            long elder = commands.trySpawn(Prefab.of(new Purse(entity)));
            long younger = commands.trySpawn(Prefab.of(new Link(elder, List.of(entity, elder))));
            Link_.add(commands, elder, younger, List.of());
            commands.setParent(younger, elder);
            Hit_.send(commands, younger, Handles.index(entity));
            link.setTarget(elder);
            link.addToOthers(younger);
        }
    }

    private static WorldBuilder nursery(int parents) {
        return World.builder()
                .systems(CommandsTest_Nursery_.of(new Nursery()))
                .onCreate(world ->
                        world.spawnMany(Prefab.of(new Health(0), new Link(0, List.of())), parents, new LongList()));
    }

    @EachStorage
    void aProvisionalHandleIsReplacedWhereverItWasPut(Storage storage) {
        List<Hit> hits = new ArrayList<>();
        try (World world = nursery(500)
                .workers(4)
                .storage(Link_.TYPE, storage)
                .systems(Specs.hearing("hear", Hit_.TYPE, hits::add).phase("late"))
                .build()) {
            world.tick(1);

            Link_.Access links = Link_.in(world);
            List<Long> parents = matches(world.query(QuerySpec.all().with(Health_.TYPE)));
            for (long parent : parents) {
                long elder = links.target(parent);
                long younger = links.others(parent, 0);
                assertThat(Purse_.byGold(world).first(parent)).isEqualTo(elder);
                assertThat(links.target(elder)).isEqualTo(younger);
                assertThat(links.get(younger)).isEqualTo(new Link(elder, List.of(parent, elder)));
                assertThat(world.hierarchy().parent(younger)).isEqualTo(elder);
                assertThat(hits.get(Handles.index(parent))).isEqualTo(new Hit(younger, Handles.index(parent)));
            }
            assertThat(parents).hasSize(500);
            world.validate();
        }
    }

    @Test
    void inAFullWorldAProvisionalHandleBecomesNone() {
        World world = nursery(2).capacity(3).build();
        List<Long> parents = matches(world.query(QuerySpec.all()));

        world.tick(1);

        assertThat(world.get(parents.get(0), Link_.TYPE))
                .isEqualTo(
                        new Link(world.query(QuerySpec.all().with(Purse_.TYPE)).single(), List.of(Entity.NONE)));
        assertThat(world.get(parents.get(1), Link_.TYPE)).isEqualTo(new Link(Entity.NONE, List.of(Entity.NONE)));
        world.validate();
    }

    @EachStorage
    void aProvisionalHandleOfAFailedTickNeverReachesALaterSpawn(Storage storage) {
        AtomicBoolean failing = new AtomicBoolean(true);
        World world = nursery(1)
                .storage(Link_.TYPE, storage)
                .systems(Specs.running("fail", () -> {
                    if (failing.getAndSet(false)) {
                        throw new IllegalStateException("boom");
                    }
                }))
                .build();
        long parent = world.query(QuerySpec.all()).single();
        assertThatThrownBy(() -> world.tick(1)).hasMessageContaining("boom");

        world.acceptPartialTick();
        world.tick(1);

        assertThat(world.isAlive(Link_.in(world).others(parent, 0))).isFalse();
        assertThat(world.isAlive(Link_.in(world).others(parent, 1))).isTrue();
    }

    @Test
    void aCommandedEntitySaysThatItDoesNotExistYet() {
        World world = World.builder().build();

        assertThatThrownBy(() -> world.apply(commands -> world.get(commands.spawn(new Health(1)), Health_.TYPE)))
                .hasMessageContaining("exists only once the phase ends");
        assertThatThrownBy(() -> world.apply(commands -> world.spawn())).hasMessageContaining("through its Commands");
        assertThat(world.entityCount()).isZero();
        world.validate();
    }

    @Test
    void aQueryOfAnotherWorldIsRefused() {
        World other = World.builder().onCreate(World::spawn).build();
        World world = World.builder().build();
        long entity = world.spawn();

        world.apply(commands -> {
            assertThatThrownBy(() -> commands.destroyAll(other.query(QuerySpec.all())))
                    .hasMessageContaining("another world");
            assertThatThrownBy(() -> commands.addAll(other.query(QuerySpec.all()), Prefab.of(new Health(1))))
                    .hasMessageContaining("another world");
        });

        assertThat(world.typesOf(entity)).isEmpty();
    }

    @Test
    void aRefusedCommandLeavesNothingBehind() {
        World world = World.builder().build();
        long entity = world.spawn();

        world.apply(commands -> {
            assertThatThrownBy(() -> commands.add(entity, new Team(null)))
                    .hasMessageContaining("Team.name cannot be null");
            assertThatThrownBy(() -> Team_.add(commands, entity, null))
                    .hasMessageContaining("Team.name cannot be null");
            assertThatThrownBy(() -> commands.add(entity, new Hit(0, 0))).hasMessageContaining("Hit is an event");
            assertThatThrownBy(() -> commands.send(new Health(0))).hasMessageContaining("an event is needed");
            assertThatThrownBy(() -> commands.moveToRealm(entity, 4)).hasMessageContaining("Realm 4");
        });

        assertThat(world.typesOf(entity)).isEmpty();
    }
}
