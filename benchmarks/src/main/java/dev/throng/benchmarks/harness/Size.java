package dev.throng.benchmarks.harness;

/** How large a suite makes its data. */
public enum Size {
    /** As the workloads are specified. Every measurement uses this. */
    FULL,
    /** For the test that compares checksums. */
    SMALL;

    /** Scales a count. */
    public int of(int full) {
        return this == FULL ? full : Math.max(1, full / 50);
    }
}
