package dev.throng.benchmarks.harness;

/** A way to measure a benchmark. */
public interface Meter {
    /** The cost of one operation, in the unit of the task, and the checksum of the trial that was measured. */
    record Reading(double cost, long checksum) {}

    Reading measure(Benchmark benchmark);
}
