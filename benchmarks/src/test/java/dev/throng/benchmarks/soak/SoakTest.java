package dev.throng.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoakTest {
    @Test
    void aShortRunChurnsSavesAndIsWatched() throws Exception {
        List<Soak.Point> points = new ArrayList<>();

        Soak.run(2, 100, points::add);

        assertThat(points).map(Soak.Point::tick).containsExactly(100L, 200L);
        assertThat(points).allMatch(point -> point.answers() > 0 && point.heapBytes() > 0 && point.diskBytes() > 0);
        assertThat((long) points.get(1).entities())
                .isBetween(1000L, points.get(1).hatched() - 1);
    }
}
