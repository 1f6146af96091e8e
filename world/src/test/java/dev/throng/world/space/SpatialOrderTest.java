package dev.throng.world.space;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.Component;
import dev.throng.world.Each;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.Reads;
import dev.throng.world.SpaceSpec;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.fixture.EachStorage;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import dev.throng.world.fixture.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpatialOrderTest {
    @Component
    record Ball(double x, double y, double z, float radius) {}

    private static final SpaceSpec BALLS = SpaceSpec.at(
                    SpatialOrderTest_Ball_.X, SpatialOrderTest_Ball_.Y, SpatialOrderTest_Ball_.Z)
            .radius(SpatialOrderTest_Ball_.RADIUS);

    private static List<Bounds> bounds(World world, QuerySpec spec) {
        List<Bounds> all = new ArrayList<>();
        world.query(spec).forEachCluster(cluster -> all.add(cluster.bounds(new Bounds())));
        return all;
    }

    /** Returns the share of clusters that a camera on a hundredth of the square has to look into. */
    private static double shareInView(World world, QuerySpec spec) {
        List<Bounds> all = bounds(world, spec);
        return (double) all.stream()
                        .filter(bounds -> bounds.touches(300, 300, 400, 400))
                        .count()
                / all.size();
    }

    @EachStorage
    void boundsAreExactAndCoverOnlyMembers(Storage storage) {
        World world = World.builder()
                .storage(Position_.TYPE, storage)
                .space(Scatter.POINTS.halfSize(0.5, 2).members(QuerySpec.all().without(Frozen_.TYPE)))
                .build();
        world.spawn(new Position(-3, 10));
        long moved = world.spawn(new Position(0, 0));
        world.spawn(new Position(1000, 1000), new Frozen());
        world.setEnabled(world.spawn(new Position(-1000, 0)), Position_.TYPE, false);
        world.spawn(new Health(1));
        world.flush();

        Position_.in(world).set(moved, 7, 4);

        assertThat(bounds(world, QuerySpec.all()))
                .map(Bounds::toString)
                .containsExactlyInAnyOrder("[-3.5, 2.0, -Infinity] to [7.5, 12.0, Infinity]", "empty");
    }

    @Test
    void boundsKeepDoublesAndAreEmptyWithoutASpace() {
        World world = World.builder().space(BALLS).build();
        world.spawn(new Ball(1e9 + 0.001, 2, 3, 0.25f));
        World spaceless = World.builder().build();
        world.copyInto(spaceless);

        Bounds bounds = bounds(world, QuerySpec.all()).get(0);

        assertThat(List.of(bounds.min(0), bounds.max(0), bounds.min(2)))
                .containsExactly(1e9 + 0.001 - 0.25, 1e9 + 0.001 + 0.25, 2.75);
        assertThat(bounds(spaceless, QuerySpec.all())).singleElement().matches(Bounds::isEmpty);
    }

    @EachStorage
    void aTableThatAsksIsSortedAndSortedAgainOnceItHasDrifted(Storage storage) {
        QuerySpec asking = QuerySpec.all().with(Health_.TYPE);
        World world = World.builder()
                .storage(Position_.TYPE, storage)
                .space(Scatter.POINTS.keepingRowsInOrder(asking))
                .build();
        List<Long> entities = Scatter.spawn(world, 0, 10_000, 1000, new Health(0));
        List<Long> others = Scatter.spawn(world, 0, 1000, 1000);
        long hash = world.hash();
        assertThat(shareInView(world, asking)).isOne();

        world.tick(1);

        assertThat(shareInView(world, asking)).isLessThan(0.1);
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(Results.matches(world.query(QuerySpec.all().without(Health_.TYPE))))
                .isEqualTo(others);
        RandomStream random = new RandomStream(5);
        entities.forEach(entity -> Position_.in(world).set(entity, random.nextInt(1000), random.nextInt(1000)));
        IntStream.range(0, 8).forEach(tick -> world.tick(1));
        assertThat(shareInView(world, asking)).isLessThan(0.1);
        world.validate();
    }

    @Test
    void aFewStraysDoNotSpoilTheOrder() {
        World world = World.builder().space(BALLS.keepingRowsInOrder()).build();
        RandomStream random = new RandomStream(5);
        world.spawn(new Ball(-1e9, 0, 0, 1));
        IntStream.range(0, 20_000)
                .forEach(i ->
                        world.spawn(new Ball(random.nextInt(1000), random.nextInt(1000), random.nextInt(1000), 1)));

        world.tick(1);

        assertThat(shareInView(world, QuerySpec.all())).isLessThan(0.2);
    }

    static final class Camera {
        int inView;

        @Each(phase = "render")
        @Reads(Position.class)
        void cull(Cluster cluster, Bounds bounds) {
            if (cluster.realm() == 0 && cluster.bounds(bounds).touches(300, 300, 400, 400)) {
                for (int slot = 0; slot < cluster.count(); slot++) {
                    Position at = cluster.get(slot, Position_.TYPE);
                    inView += at.x() >= 300 && at.x() <= 400 && at.y() >= 300 && at.y() <= 400 ? 1 : 0;
                }
            }
        }
    }

    @Test
    void aCameraThatSkipsClustersMissesNothing() {
        Camera camera = new Camera();
        World world = World.builder()
                .space(Scatter.POINTS.keepingRowsInOrder())
                .drawingGroup("render")
                .systems(SpatialOrderTest_Camera_.of(camera))
                .build();
        Scatter.spawn(world, 0, 5000, 1000);
        Scatter.spawn(world, world.realms().create(), 500, 1000);
        world.tick(1);

        world.draw("render", 1);

        assertThat(camera.inView).isPositive().isEqualTo(world.space().countInBox(300, 300, 400, 400));
    }
}
