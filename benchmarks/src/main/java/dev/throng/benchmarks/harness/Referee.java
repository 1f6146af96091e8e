package dev.throng.benchmarks.harness;

import dev.throng.benchmarks.harness.Meter.Reading;
import dev.throng.benchmarks.harness.Workload.Scene;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Turns the workloads of one suite into rows, and compares checksums. */
public final class Referee {
    private final Map<String, Reading> readings = new HashMap<>();
    private final Meter meter;
    private final KernelChoice kernel;
    private final PrintWriter progress;

    public Referee(Meter meter, KernelChoice kernel, PrintWriter progress) {
        this.meter = meter;
        this.kernel = kernel;
        this.progress = progress;
    }

    /** Measures a workload, or throws {@link BenchmarkException} if a benchmark fails or two checksums differ. */
    public Row judge(Workload workload) {
        List<Row.Comparison> scenes = workload.scenes().stream()
                .map(scene -> compare(scene, workload.takesTurns()))
                .toList();
        String unit = workload.scenes().get(0).throng().task().cost().unit;
        double target = kernel == KernelChoice.VECTOR ? workload.vectorTarget() : workload.scalarTarget();
        double millis = scenes.get(0).throng()
                * (double) workload.scenes().get(0).throng().task().operations()
                / 1e6;
        Row row = new Row(
                workload.id(),
                unit,
                target,
                scenes,
                workload.isOfTicks() ? OptionalDouble.of(millis) : OptionalDouble.empty());
        progress.println("  ratio: " + Report.ratio(row.worst().ratio()));
        return row;
    }

    private Row.Comparison compare(Scene scene, boolean inTurns) {
        List<Benchmark> contenders = Stream.concat(Stream.of(scene.throng()), scene.baselines().stream())
                .toList();
        List<Reading> fresh = inTurns && scene.throng().task().cost() == Task.Cost.TIME
                ? meter.measureTogether(contenders)
                : contenders.stream().map(meter::measure).toList();
        for (int i = 0; i < contenders.size(); i++) {
            note(contenders.get(i), fresh.get(i));
        }
        Reading throng = read(scene.throng());
        for (Benchmark witness : scene.witnesses()) {
            long checksum = read(witness).checksum();
            if (checksum != throng.checksum()) {
                throw new BenchmarkException(
                        scene.throng().id() + " has checksum " + throng.checksum() + ", but " + witness.id() + " has "
                                + checksum + ". They did not do the same work.",
                        null);
            }
        }
        List<Row.Entry> baselines = scene.baselines().stream()
                .map(baseline ->
                        new Row.Entry(baseline.contender(), read(baseline).cost()))
                .toList();
        return new Row.Comparison(scene.name(), throng.cost(), baselines);
    }

    private Reading read(Benchmark benchmark) {
        Reading reading = readings.get(benchmark.id());
        return reading != null ? reading : note(benchmark, meter.measure(benchmark));
    }

    private Reading note(Benchmark benchmark, Reading reading) {
        readings.put(benchmark.id(), reading);
        progress.println("  " + benchmark.id() + ": " + Report.figure(reading.cost()) + " "
                + benchmark.task().cost().unit);
        progress.flush();
        return reading;
    }
}
