package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Pairs;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.Wrapping;
import dev.throng.world.BatchHits;
import dev.throng.world.Bounds;
import dev.throng.world.Each;
import dev.throng.world.FrozenSpace;
import dev.throng.world.Prefab;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.save.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrappingSpacesTest {
    private static final SpaceSpec PLAIN = SpaceSpec.at(Position_.X, Position_.Y);

    /** Nobody folds a position, and the sum of offsets depends on the order of hits. */
    static final class Drift {
        @Each(parallel = true)
        void drift(Position_.Ref at, Space space, Hits near) {
            float pull = 0;
            for (int i = space.circle(at.x(), at.y(), 2, near) - 1; i >= 0; i--) {
                pull = pull / 2 + (float) near.offsetX(i) / 8;
            }
            at.set(at.x() + 37 + pull, at.y() - 21);
        }
    }

    private static WorldBuilder drifting(int count, double side, Storage storage) {
        return World.builder()
                .space(PLAIN.wrapping(side, side).staticWhen(Frozen_.TYPE).published())
                .storage(Position_.TYPE, storage)
                .systems(WrappingSpacesTest_Drift_.of(new Drift()))
                .onCreate(world -> {
                    RandomStream random = new RandomStream(5);
                    for (int i = 0; i < count; i++) {
                        Position at =
                                new Position(random.nextFloat(0, (float) side), random.nextFloat(0, (float) side));
                        world.spawn(i < 20 ? Prefab.of(at, new Frozen()) : Prefab.of(at));
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({"300, 40, TABLE", "300, 40, SPARSE", "34000, 500, TABLE"})
    void everyViewAgreesWithAScanAndAReopenedRunGoesOnAlike(int count, double side, Storage storage) {
        try (World world = drifting(count, side, storage).workers(2).build()) {
            for (int tick = 0; tick < 3; tick++) {
                world.tick(1);
            }
            try (World reopened = drifting(0, side, storage)
                    .workers(1)
                    .startFrom(WorldState.of(world))
                    .build()) {
                world.tick(1);
                reopened.tick(1);
                assertThat(reopened.hash()).isEqualTo(world.hash());
                assertThat(pairs(reopened)).isNotEmpty().isEqualTo(pairs(world));
            }
            world.validate();
            Bounds bounds = new Bounds();
            world.query(QuerySpec.all())
                    .forEachCluster(
                            cluster -> assertThat(cluster.bounds(bounds).max(0)).isBetween(0.0, side));
            List<Long> expected = scan(world, side);
            assertThat(expected).isNotEmpty();
            assertThat(corner(world.space())).containsExactlyInAnyOrderElementsOf(expected);
            try (FrozenSpace frozen = world.space().acquire()) {
                assertThat(corner(frozen)).isEqualTo(corner(world.space()));
            }
            BatchHits batch = BatchHits.create();
            world.space().batch(3, (space, lap, into) -> space.circle(1 + lap * side, -1, 9, into), batch);
            assertThat(IntStream.range(0, 3).map(batch::size)).containsOnly(expected.size());
        }
    }

    private static long[] pairs(World world) {
        Pairs pairs = new Pairs();
        return IntStream.range(0, world.space().pairsWithin(2, pairs))
                .mapToLong(i -> pairs.firstEntity(i) * 31 + pairs.secondEntity(i))
                .toArray();
    }

    private static List<Long> corner(SpatialView view) {
        Hits hits = new Hits();
        return IntStream.range(0, view.circle(1, -1, 9, hits))
                .mapToObj(hits::entity)
                .toList();
    }

    private static List<Long> scan(World world, double side) {
        List<Long> found = new ArrayList<>();
        for (long entity : world.query(QuerySpec.all()).collect(new LongList()).toArray()) {
            Position at = world.get(entity, Position_.TYPE);
            if (Math.hypot(Math.IEEEremainder(at.x() - 1.0, side), Math.IEEEremainder(at.y() + 1.0, side)) <= 9) {
                found.add(entity);
            }
        }
        return found;
    }

    @Test
    void aSteadyTickAndItsQueriesMakeNoGarbage() {
        try (World world = drifting(300, 40, Storage.TABLE).workers(1).build()) {
            Hits hits = new Hits();
            Pairs pairs = new Pairs();
            Space space = world.space();
            assertThat(Garbage.of(() -> {
                        world.tick(1);
                        space.pairsWithin(1, pairs);
                        space.circle(0, 0, 30, hits);
                        space.nearest(0, 0, 8, 100, hits);
                        space.sweepCircleAll(0, 0, 1, 1, 2, 100, hits);
                    }))
                    .isZero();
        }
    }

    @Test
    void axesWrapOneByOne() {
        assertThat(PLAIN.wrappingY(5).wrapping()).isEqualTo(new Wrapping(Wrapping.ENDLESS, 5));
        assertThat(PLAIN.wrappingY(5).wrappingX(7))
                .isEqualTo(PLAIN.wrapping(7, 5))
                .isNotEqualTo(PLAIN);
        assertThatThrownBy(() -> PLAIN.wrappingZ(5)).hasMessageContaining("is 2D");
        assertThatThrownBy(() -> World.builder()
                        .space(PLAIN.tuned(spec -> spec.wrapping(1, 1)))
                        .build())
                .hasMessageContaining("SpaceSpec.wrapping");
    }
}
