package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts the work that an untuned index does, so that no scene makes it fall off a cliff unnoticed. */
class HardScenesTest {
    private static final int COUNT = 20_000;

    private final Hits hits = new Hits();

    @ParameterizedTest
    @EnumSource(LargeScene.Kind.class)
    void queriesTestFewItemsForEachHit(LargeScene.Kind kind) {
        LargeScene swarm = new LargeScene(kind, COUNT);
        assertThrifty(swarm.index(IndexSpec.boxes()), swarm);
    }

    @Test
    void aWorldThatKeepsGrowingIsRetunedSeldomAndInTime() {
        LargeScene swarm = new LargeScene(LargeScene.Kind.UNIFORM, COUNT);
        SpatialIndex index = new SpatialIndex(IndexSpec.boxes().kernel(RandomScene.kernel()));
        int[] outwards = IntStream.range(0, COUNT)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> Math.max(swarm.x[i], swarm.y[i])))
                .mapToInt(i -> i)
                .toArray();
        for (int i = 0; i < COUNT; i++) {
            index.insertBox(outwards[i], swarm.x[outwards[i]], swarm.y[outwards[i]], 2, 2);
            if (i % 50 == 0) {
                index.update();
            }
        }
        assertThat(index.diagnostics().counters().tunings()).isLessThan(40);
        assertThrifty(index, swarm);
    }

    @Test
    void theCountsShowABadlyTunedGrid() {
        LargeScene swarm = new LargeScene(LargeScene.Kind.MIXED_SIZES, COUNT);
        SpatialIndex index =
                swarm.index(IndexSpec.boxes().structure(Structure.GRID).cellSize(16));
        assertThat(cost(index, i -> index.circle(swarm.x[i], swarm.y[i], 32, hits))
                        .candidatesPerHit())
                .isGreaterThan(20);
        assertThat(index.diagnostics().advice()).anyMatch(sentence -> sentence.contains("Use MULTI_GRID"));
    }

    @Test
    void aFewMovesArePatchedIn() {
        LargeScene swarm = new LargeScene(LargeScene.Kind.CLUSTERS, COUNT);
        SpatialIndex index = swarm.index(IndexSpec.boxes());
        index.diagnostics().resetCounters();
        for (int tick = 0; tick < 100; tick++) {
            for (int id = tick; id < COUNT; id += 100) {
                index.move(id, swarm.x[id] + 2, swarm.y[id] - 2);
            }
            index.update();
        }
        assertThat(index.diagnostics().counters().rebuilds()).isLessThanOrEqualTo(3);
    }

    private void assertThrifty(SpatialIndex index, LargeScene swarm) {
        float[] x = swarm.x;
        float[] y = swarm.y;
        Filter filter = new Filter();
        assertThat(cost(index, i -> index.box(x[i] - 32, y[i] - 32, x[i] + 32, y[i] + 32, hits))
                        .candidatesPerHit())
                .as("box")
                .isLessThan(2.6);
        assertThat(cost(index, i -> index.circle(x[i], y[i], 32, hits)).candidatesPerHit())
                .as("circle")
                .isLessThan(3.2);
        assertThat(cost(index, i -> index.nearest(x[i], y[i], 8, Double.POSITIVE_INFINITY, hits))
                        .candidatesPerHit())
                .as("nearest")
                .isLessThan(13);
        Diagnostics.Counters rays =
                cost(index, i -> index.ray(x[i], y[i], i % 7 - 3.5, i % 5 - 2, 500, filter.except(i), hits));
        assertThat(rays.candidates() / rays.queries()).as("each ray").isLessThan(70);
        index.diagnostics().resetCounters();
        index.pairs(new Pairs());
        Diagnostics.Counters pairs = index.diagnostics().counters();
        assertThat(pairs.candidates()).as("pairs").isLessThan(7 * (pairs.hits() + COUNT));
    }

    private static Diagnostics.Counters cost(SpatialIndex index, IntConsumer query) {
        index.diagnostics().resetCounters();
        index.diagnostics().watch(0);
        IntStream.range(0, COUNT / 100).map(i -> 99 * i + 1).forEach(query);
        return index.diagnostics().counters();
    }
}
