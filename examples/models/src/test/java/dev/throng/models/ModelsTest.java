package dev.throng.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.experiments.Collector;
import dev.throng.experiments.Series;
import dev.throng.models.flocking.Flocking;
import dev.throng.models.schelling.Schelling;
import dev.throng.models.wolfsheep.WolfSheep;
import dev.throng.store.Store;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelsTest {
    @TempDir
    Path folder;

    private static long runTo(int tick, WorldBuilder builder) {
        try (World world = builder.build()) {
            while (world.time().tick() < tick) {
                world.tick(1);
            }
            return world.hash();
        }
    }

    private Series record(Model model, int ticks, int every) {
        Collector collector = Collector.of(folder.resolve("run.csv"), model.measures());
        runTo(ticks, model.builder(1).with(collector.every(every)));
        return Series.read(collector.file());
    }

    @Test
    void flocksAlign() {
        Series run = record(Flocking.SMALL, 1000, 1000);
        assertThat(run.numbers("alignment")[0]).isBetween(-0.2, 0.2);
        assertThat(run.numbers("alignment")[1]).isGreaterThan(0.85);
        assertThat(run.numbers("neighbours")[1]).isGreaterThan(5 * run.numbers("neighbours")[0]);
    }

    @Test
    void aMildWishSegregatesATown() {
        Series run = record(Schelling.SMALL, 100, 1);
        assertThat(run.numbers("segregation")[0]).isBetween(0.45, 0.55);
        assertThat(run.numbers("segregation")[100]).isGreaterThan(0.7);
        assertThat(run.longs("happy")).isSorted().startsWith(0).endsWith(1000);
    }

    @Test
    void noTwoResidentsShareACell() {
        try (World world = Schelling.LARGE.builder(2).build()) {
            for (int tick = 0; tick < 5; tick++) {
                assertThat(world.grid().emptyCells()).isEqualTo(100 * 100 - 8000);
                world.tick(1);
            }
        }
    }

    @Test
    void wolvesAndSheepOscillateWithTheWolvesBehind() {
        Series run = record(WolfSheep.LARGE, 700, 1);
        double[] sheep = Arrays.copyOfRange(run.numbers("sheep"), 100, 700);
        double[] wolves = Arrays.copyOfRange(run.numbers("wolves"), 100, 700);
        assertThat(Arrays.stream(sheep).min().orElseThrow()).isGreaterThan(500);
        assertThat(Arrays.stream(wolves).min().orElseThrow()).isGreaterThan(500);

        // Noise about a steady state would not be the opposite of itself half a cycle later.
        int half = IntStream.range(1, 60)
                .boxed()
                .min(Comparator.comparingDouble(lag -> correlation(sheep, sheep, lag)))
                .orElseThrow();
        assertThat(correlation(sheep, sheep, half)).isLessThan(-0.3);
        assertThat(correlation(sheep, sheep, 2 * half)).isGreaterThan(correlation(sheep, sheep, half) + 0.3);
        assertThat(correlation(sheep, wolves, 2 * half / 3)).isGreaterThan(0.4);
        assertThat(correlation(wolves, sheep, half / 2)).isLessThan(-0.4);
    }

    /** Pearson's, between one series and another some ticks later. */
    private static double correlation(double[] first, double[] later, int lag) {
        double[] a = centred(Arrays.copyOf(first, first.length - lag));
        double[] b = centred(Arrays.copyOfRange(later, lag, later.length));
        return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    }

    private static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }

    static List<Model> models() {
        return List.of(Flocking.SMALL, Schelling.SMALL, WolfSheep.SMALL);
    }

    @ParameterizedTest
    @MethodSource("models")
    void aRunThatIsSavedAndWatchedEndsAsOneThatIsNot(Model model) {
        WorldBuilder saved = model.builder(3)
                .workers(2)
                .store(Store.at(folder.resolve("save")))
                .with(Collector.of(folder.resolve("run.csv"), model.measures()));
        runTo(3, saved);
        assertThat(runTo(20, saved))
                .isEqualTo(runTo(20, model.builder(3).workers(1)))
                .isNotEqualTo(runTo(20, model.builder(4)));
    }
}
