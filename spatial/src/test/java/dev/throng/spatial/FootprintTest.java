package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.throng.spatial.embed.FrozenIndex;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What an index keeps, and what it throws away. */
class FootprintTest {
    private static final int COUNT = 10_000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    static long allocatedBytes() {
        return THREADS.getCurrentThreadAllocatedBytes();
    }

    @ParameterizedTest
    @EnumSource(Structure.class)
    @Tag("kernel-free")
    void aFlatFloatItemTakesAtMost64Bytes(Structure structure) {
        for (LargeScene.Kind kind :
                List.of(LargeScene.Kind.MIXED_SIZES, LargeScene.Kind.TIGHT_CLUSTERS, LargeScene.Kind.FAR_OUTLIER)) {
            for (int idStep : new int[] {1, 1009}) {
                LargeScene swarm = new LargeScene(kind, COUNT);
                SpatialIndex index = new SpatialIndex(IndexSpec.boxes().structure(structure));
                for (int i = 0; i < COUNT; i++) {
                    index.insertBox(i * idStep, swarm.x[i], swarm.y[i], swarm.half[i], 1 + i % 3);
                }
                index.update();
                for (int i = 0; i < COUNT; i += 100) {
                    index.move(i * idStep, swarm.x[i] + 9, swarm.y[i]);
                }
                index.update();
                assertThat((double) index.bytes() / COUNT)
                        .as("%s, ids %d apart", kind, idStep)
                        .isLessThanOrEqualTo(64);
            }
        }
    }

    @Test
    @Tag("kernel-free")
    void theReportedBytesAreThoseAllocated() {
        LargeScene swarm = new LargeScene(LargeScene.Kind.MIXED_SIZES, COUNT);
        SpatialIndex original = swarm.index(IndexSpec.boxes());
        FrozenIndex copy = new FrozenIndex(original.spec());
        Hits hits = new Hits();
        original.point(0, 0, hits);
        original.anyInBox(0, 0, 1, 1);
        long before = allocatedBytes();
        copy.copyFrom(original);
        copy.point(0, 0, hits);
        assertThat((double) (allocatedBytes() - before) / (double) copy.bytes()).isBetween(0.9, 1.1);
    }

    @ParameterizedTest
    @EnumSource(Structure.class)
    @Tag("kernel-free")
    void aSteadyTickMakesNoGarbage(Structure structure) {
        Runnable tick = tick(
                new LargeScene(LargeScene.Kind.UNIFORM, 500), IndexSpec.boxes().structure(structure));
        long least = Long.MAX_VALUE;
        // Buffers grow at first, and the JVM itself allocates now and then as it compiles.
        for (int round = 0; round < 20 && least > 0; round++) {
            long before = allocatedBytes();
            for (int i = 0; i < 5; i++) {
                tick.run();
            }
            least = Math.min(least, allocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    /** Returns a tick that loads all boxes and runs each kind of query. */
    static Runnable tick(LargeScene swarm, IndexSpec spec) {
        SpatialIndex index = new SpatialIndex(spec);
        Hits hits = new Hits();
        Pairs pairs = new Pairs();
        Filter filter = new Filter();
        Region region = new Region();
        return () -> {
            swarm.putInto(index).pairs(pairs);
            for (int i = 0; i < swarm.count; i += 25) {
                float x = swarm.x[i];
                float y = swarm.y[i];
                index.box(x - 32, y - 32, x + 32, y + 32, hits);
                index.circle(x, y, 32, filter.except(i), hits);
                index.nearest(x, y, 8, 100, hits);
                index.ray(x, y, 1, i % 7 - 3, 500, filter, hits);
                index.sweepCircleAll(x, y, 2, -1, 1, 50, hits);
                index.count(region.sector(x, y, 30, 1, 1, 0.5));
            }
        };
    }
}
