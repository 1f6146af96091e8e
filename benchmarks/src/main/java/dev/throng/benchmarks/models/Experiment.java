package dev.throng.benchmarks.models;

import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.models.Model;
import dev.throng.spatial.Kernel;
import dev.throng.world.World;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A model, set up and run for so many steps. The two sides draw different random numbers, so they cannot reach one result.
 * Their checksum is instead the number of measures on which they agree over many seeds, which must be all.
 */
record Experiment(Model model, LongFunction<PlainModel> objects, int steps) {
    private static final int SEEDS = 16;

    /** The most standard errors between two means. Chance exceeds it about once in ten thousand times. */
    private static final double TOLERANCE = 4.5;

    Experiment lasting(int count) {
        return new Experiment(model, objects, count);
    }

    Trial inThrong() {
        return trial(this::runInThrong, this::agreeingMeasures);
    }

    /** For a size at which the plain objects would take too long to check it. */
    Trial inThrongUnchecked() {
        return trial(this::runInThrong, () -> 1);
    }

    Trial inObjects() {
        return trial(
                seed -> stepObjects(seed).hashCode(), () -> model.measures().size());
    }

    /** Runs take the seeds in turn, since some give more work than others. */
    private static Trial trial(LongUnaryOperator run, LongSupplier checksum) {
        return new Trial() {
            private int runs;

            @Override
            public long run() {
                return run.applyAsLong(runs++ % SEEDS);
            }

            @Override
            public long checksum(long result) {
                return checksum.getAsLong();
            }
        };
    }

    private long runInThrong(long seed) {
        try (World world = stepWorld(seed)) {
            return world.entityCount();
        }
    }

    private World stepWorld(long seed) {
        World world = model.builder(seed)
                .workers(1)
                .kernel(Kernel.valueOf(KernelChoice.current().name()))
                .build();
        for (int step = 0; step < steps; step++) {
            world.tick(1);
        }
        return world;
    }

    private PlainModel stepObjects(long seed) {
        PlainModel plain = objects.apply(seed);
        for (int step = 0; step < steps; step++) {
            plain.step();
        }
        return plain;
    }

    private long agreeingMeasures() {
        List<double[]> ours =
                LongStream.range(0, SEEDS).mapToObj(this::measuresInThrong).toList();
        List<double[]> theirs = LongStream.range(0, SEEDS)
                .mapToObj(seed -> stepObjects(seed).measures())
                .toList();
        return IntStream.range(0, model.measures().size())
                .filter(at -> Math.abs(mean(ours, at) - mean(theirs, at))
                        <= TOLERANCE * Math.sqrt((variance(ours, at) + variance(theirs, at)) / SEEDS))
                .count();
    }

    private double[] measuresInThrong(long seed) {
        try (World world = stepWorld(seed)) {
            return model.measures().stream()
                    .mapToDouble(measure -> measure.in(world).doubleValue())
                    .toArray();
        }
    }

    private static double mean(List<double[]> runs, int at) {
        return runs.stream().mapToDouble(run -> run[at]).sum() / SEEDS;
    }

    private static double variance(List<double[]> runs, int at) {
        double mean = mean(runs, at);
        return runs.stream()
                        .mapToDouble(run -> (run[at] - mean) * (run[at] - mean))
                        .sum()
                / (SEEDS - 1);
    }
}
