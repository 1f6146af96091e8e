package dev.throng.benchmarks.harness;

import java.util.List;

/** A way to measure benchmarks. */
public interface Meter {
    /** The cost of one operation, in the unit of the task, and the checksum of the trial that was measured. */
    record Reading(double cost, long checksum) {}

    Reading measure(Benchmark benchmark);

    /** Times benchmarks so that each can be compared with the first, and returns their readings in order. */
    default List<Reading> measureTogether(List<Benchmark> benchmarks) {
        return benchmarks.stream().map(this::measure).toList();
    }
}
