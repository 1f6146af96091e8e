package dev.throng.world.runtime;

/** The body of a system, for one worker. A system that runs once, or once a cluster, is given the single row 0. */
@FunctionalInterface
public interface Loop {
    /** Hears that the columns of its {@link Binding}s are about to be used, and may differ from the last ones. */
    default void bind() {}

    /** Visits a run of rows, up to but not including the second. */
    void run(int from, int to);

    /** Visits the row {@code first + i} for each bit {@code i} of the mask, from the lowest up. */
    default void runMask(int first, long mask) {
        for (long left = mask; left != 0; left &= left - 1) {
            int row = first + Long.numberOfTrailingZeros(left);
            run(row, row + 1);
        }
    }

    /** Hears that its piece of work is over, and lets go of the columns. */
    default void unbind() {}
}
