package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Outcome;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.SaveException;
import dev.throng.world.TickFailedException;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Burning;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Crowd;
import dev.throng.world.fixture.Everything;
import dev.throng.world.fixture.Everything_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Purse_;
import dev.throng.world.fixture.Results;
import dev.throng.world.fixture.Specs;
import dev.throng.world.fixture.Sprite;
import dev.throng.world.fixture.Sprite_;
import dev.throng.world.fixture.Velocity;
import dev.throng.world.save.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private final MemoryStore store = new MemoryStore(1);

    private WorldBuilder stored() {
        return World.builder().store(store);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void reopeningOnTheWayChangesNothing(int every) {
        WorldBuilder saved = Crowd.builder().store(new MemoryStore(every));
        try (World plain = Crowd.builder().build()) {
            for (int run = 0; run < 6; run++) {
                try (World world = saved.build()) {
                    for (int tick = 0; tick < run + 2; tick++) {
                        world.tick(1);
                        plain.tick(1);
                        assertThat(world.hash()).isEqualTo(plain.hash());
                    }
                    assertThat(Results.matches(world.query(QuerySpec.all())))
                            .isEqualTo(Results.matches(plain.query(QuerySpec.all())));
                    world.validate();
                }
            }
        }
    }

    @Test
    void aSaveBetweenAWriteAndItsUndoingChangesNothing() {
        List<List<Long>> visits = new ArrayList<>();
        for (boolean saves : List.of(false, true)) {
            List<Long> visited = new ArrayList<>();
            try (World world = World.builder()
                    .store(new MemoryStore(1))
                    .systems(
                            Specs.withWorld(
                                    "reset",
                                    self -> self.query(QuerySpec.all())
                                            .forEach(e -> Health_.in(self).set(e, 0))),
                            Specs.visiting("watch", visited::add).changed(Health_.TYPE))
                    .build()) {
                long entity = world.spawn(new Health(0));
                world.tick(1);
                world.set(entity, new Health(1));
                if (saves) {
                    world.save();
                }
                world.tick(1);
            }
            visits.add(visited);
        }
        assertThat(visits.get(0)).isEqualTo(visits.get(1));
    }

    @Test
    void everyKindOfFieldComesBack() {
        Everything value = new Everything(
                true,
                (byte) -1,
                (short) -2,
                '\ud800',
                -3,
                Long.MIN_VALUE,
                Float.NaN,
                -0.0,
                Everything.Mood.AFRAID,
                Set.of(Everything.Mood.ANGRY),
                "a\0\udc00é",
                0,
                IntStream.range(0, 100_000).toArray(),
                List.of(1f),
                new Everything.Box(new Everything.Corner(1, 2), new Everything.Corner(3, 4)));
        long entity;
        try (World world = stored().build()) {
            entity = world.spawn(value);
        }
        try (World world = stored().build()) {
            assertThat(world.get(entity, Everything_.TYPE))
                    .usingRecursiveComparison()
                    .withEqualsForType(Float::equals, Float.class)
                    .withEqualsForType(Double::equals, Double.class)
                    .isEqualTo(value);
            assertThat(world.index(Everything_.VALUE).first(Double.NaN)).isEqualTo(entity);
            world.validate();
        }
    }

    @Test
    void aRecordHoldsOnlyWhatChanged() {
        try (World world = stored().build()) {
            LongList all = new LongList();
            world.spawnMany(Prefab.of(new Health(1), new Velocity(1, 2), new Burning(1)), 50_000, all);
            world.tick(1);
            world.query(QuerySpec.all()).forEachCluster(cluster -> cluster.write(Health_.POINTS));
            world.set(all.get(777), new Health(2));
            world.remove(all.get(5), Burning_.TYPE);
            world.tick(1);
            assertThat(store.recordSizes.get(1)).isGreaterThan(1_000_000);
            assertThat(store.recordSizes.get(2)).isLessThan(120);
        }
    }

    @Test
    void setUpRunsOnlyForANewSaveAndIsSavedWhollyOrNotAtAll() {
        Consumer<World> setup = world -> world.perform((edit, same) -> edit.spawn(new Health(1)));
        assertThatThrownBy(() -> stored().onCreate(setup)
                        .onCreate(world -> world.get(99, Health_.TYPE))
                        .build())
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(store.recordSizes).isEmpty();
        stored().onCreate(setup).build().close();
        try (World world = stored().onCreate(setup).build()) {
            assertThat(world.entityCount()).isOne();
        }
    }

    @Test
    void aTickThatThrewIsNeverSaved() {
        WorldBuilder builder = stored().systems(Specs.withWorld("spawn", world -> {
            world.spawn(new Health(1));
            assertThat(world.time().tick()).isLessThan(3);
        }));
        try (World world = builder.build()) {
            world.tick(1);
            world.tick(1);
            assertThatThrownBy(() -> world.tick(1)).isInstanceOf(AssertionError.class);
            assertThatThrownBy(world::save).hasMessageContaining("open its save again");
            assertThatThrownBy(world::acceptPartialTick).hasMessageContaining("with a store");
            assertThat(world.durableTick()).isEqualTo(2);
        }
        assertThat(store.state().entityCount()).isEqualTo(2);
    }

    @Test
    void aFailedSaveFailsTheTickAndLeavesCommitsUnknown() {
        try (World world = stored().build()) {
            CompletableFuture<Outcome> outcome = world.submit((edit, same) -> edit.spawn(new Health(1)));
            store.broken = true;
            assertThatThrownBy(() -> world.tick(1))
                    .isInstanceOf(TickFailedException.class)
                    .hasMessageContaining("disk is full");
            assertThat(outcome.join().status()).isEqualTo(Outcome.Status.UNKNOWN);
            assertThatThrownBy(() -> world.submit((edit, same) -> {})).hasMessageContaining("open its save again");
        }
    }

    @Test
    void aTransientComesBackZeroedAndIsReportedAsAdded() {
        List<Long> added = new ArrayList<>();
        List<Long> heard = new ArrayList<>();
        WorldBuilder builder = stored().systems(
                        Specs.visiting("load", added::add).added(Sprite_.TYPE))
                .onAdd(Sprite_.TYPE, (world, entity) -> heard.add(entity));
        long entity;
        try (World world = builder.build()) {
            world.spawn(new Health(1));
            entity = world.spawn(new Sprite(new StringBuilder("ant")));
            world.tick(1);
        }
        try (World world = builder.build()) {
            world.tick(1);
            assertThat(added).containsExactly(entity, entity).isEqualTo(heard);
        }
        try (World world = stored().build()) {
            assertThat(world.get(entity, Sprite_.TYPE).texture()).isNull();
        }
    }

    @Test
    void aResizeIsSavedAndTooSmallACapacityIsRefused() {
        try (World world = stored().capacity(10).build()) {
            world.spawnMany(Prefab.of(new Health(1)), 5, new LongList());
        }
        assertThatThrownBy(() -> stored().capacity(4).build())
                .isInstanceOf(SaveException.class)
                .hasMessageContaining("5 entities");
        try (World world = stored().capacity(20).build()) {
            assertThat(world.capacity()).isEqualTo(20);
            world.resize(7);
        }
        try (World world = stored().capacity(20).build()) {
            assertThat(world.capacity()).isEqualTo(7);
        }
    }

    @Test
    void revisionsOnlyGrow() {
        long last;
        try (World world = stored().build()) {
            world.tick(1);
            world.flush();
            last = world.revision();
            assertThat(List.of(last, world.durableRevision(), world.durableTick()))
                    .containsExactly(3L, 3L, 1L);
            assertThatThrownBy(() -> world.restore(world.snapshot())).hasMessageContaining("fork");
        }
        try (World world = stored().build()) {
            assertThat(world.revision()).isGreaterThan(last);
        }
    }

    @Test
    void aViewCanBeReadWithoutTheProgramsClassesButNotChanged() {
        try (World world = Crowd.builder().build()) {
            world.tick(1);
            try (World view = WorldState.of(world).view()) {
                assertThat(view.hashes()).isEqualTo(world.hashes());
                long first = view.query(QuerySpec.all().with(Purse_.TYPE)).first();
                assertThat(view.get(first, Purse_.TYPE)).isEqualTo(world.get(first, Purse_.TYPE));
                assertThat(view.types()).extracting(ComponentType::name).contains("Position", "Score");
                assertThatThrownBy(() -> view.destroy(first)).hasMessageContaining("can only be read");
                assertThatThrownBy(() -> view.tick(1)).hasMessageContaining("can only be read");
            }
        }
    }

    @Test
    void aWorldRunsOnFromItsDescription() {
        try (World world = Crowd.builder().build()) {
            IntStream.range(0, 9).forEach(tick -> world.tick(1));
            WorldState.Builder builder = WorldState.builder();
            WorldState.of(world).describe(builder);
            try (World twin = Crowd.builder().startFrom(builder.build()).build()) {
                for (int tick = 0; tick < 9; tick++) {
                    world.tick(1);
                    twin.tick(1);
                }
                assertThat(twin.hash()).isEqualTo(world.hash());
            }
        }
    }
}
