package dev.throng.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Kernel;
import dev.throng.world.fixture.Burning_;
import dev.throng.world.fixture.Crowd;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Purse;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Counts this thread's bytes: with one worker that is everything, and with more it takes in the cost of sharing. */
class NoGarbageTest {
    private static World warmedUp(WorldBuilder builder) {
        World world = builder.kernel(Kernel.SCALAR).build();
        ticks(world, 48);
        return world;
    }

    /** Eight ticks include one that looks at the spatial order. */
    private static void ticks(World world, int count) {
        for (int i = 0; i < count; i++) {
            world.tick(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aSteadyTickAllocatesNothing(int workers) {
        try (World world = warmedUp(Crowd.builder().workers(workers))) {
            // Each worker's buffers grow until it has met its largest share.
            ticks(world, 40 * workers);
            assertThat(Garbage.of(() -> ticks(world, 8))).isZero();
        }
    }

    @Test
    void theMeterSeesARecordThatIsMade() {
        World world = World.builder().build();
        long entity = world.spawn(new Health(1));
        List<Health> kept = new ArrayList<>(100);

        assertThat(Garbage.of(() -> kept.add(world.get(entity, Health_.TYPE)))).isPositive();
    }

    @Test
    void drawingAndRollingBackAllocateNothing() {
        World world = warmedUp(Crowd.builder().workers(1));
        Snapshot buffer = Snapshot.create();

        assertThat(Garbage.of(() -> {
                    world.snapshot(buffer);
                    world.tick(1);
                    world.draw("render", 0.5f);
                    world.restore(buffer);
                }))
                .isZero();
    }

    @Test
    void thePrimitiveFormsAllocateNothingBetweenTicks() {
        World world = warmedUp(Crowd.builder().workers(1));
        Prefab prefab = Prefab.of(new Position(1, 2), new Purse(3));
        Position_.Access positions = Position_.in(world);
        Burning_.Access fires = Burning_.in(world);
        Health_.Access health = Health_.in(world);
        Query burning = world.query(QuerySpec.all().with(Burning_.TYPE));
        LongList list = new LongList();
        Hits hits = new Hits();
        BatchHits batch = BatchHits.withDistances();

        assertThat(Garbage.of(() -> {
                    long entity = world.spawn(prefab);
                    positions.setX(entity, 5);
                    fires.add(entity, 1);
                    health.add(entity, 1);
                    health.remove(entity);
                    burning.collect(list);
                    burning.forEachCluster(cluster -> cluster.write(Burning_.SECONDS_LEFT)[0] += 1);
                    world.space().inRealmOf(entity).circle(5, 2, 30, hits);
                    world.space().batch(100, (space, number, into) -> space.circle(number, number, 9, into), batch);
                    world.destroy(entity);
                    world.flush();
                }))
                .isZero();
    }
}
