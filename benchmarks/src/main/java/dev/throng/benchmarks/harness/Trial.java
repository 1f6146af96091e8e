package dev.throng.benchmarks.harness;

/** One contender's way of doing a {@link Task}. Constructing it builds the data, which is not measured. */
public interface Trial extends AutoCloseable {
    /** Prepares for each {@link #run()}, unmeasured. */
    default void reset() {}

    /**
     * Does the task once. It should take 10 µs or more, because the clock is read on both sides of it.
     *
     * @return a value that depends on any work which leaves no other trace, so that the JIT cannot drop it
     */
    long run();

    /**
     * Sums up the work done so far, unmeasured. It is asked for after the second run, and must be equal for all who
     * do the task.
     *
     * @param result what that run returned
     */
    default long checksum(long result) {
        return result;
    }

    @Override
    default void close() {}
}
