package dev.throng.world.runtime;

/** The body of a system, for one worker. A system that runs once, or once a cluster, is given the single row 0. */
@FunctionalInterface
public interface Loop {
    /** Hears that the columns of its {@link Binding}s are about to be used, and may differ from the last ones. */
    default void bind() {}

    /** Visits a run of rows, up to but not including the second. */
    void run(int from, int to);

    /**
     * Visits neighbouring clusters, one for each of a range of masks, which it must not change. The first cluster starts
     * at the row {@code first}, and each set bit is a row to visit, from the lowest up.
     */
    default void runMasks(int first, long[] masks, int from, int to) {
        for (int at = from, base = first; at < to; at++, base += Long.SIZE) {
            for (long left = masks[at]; left != 0; left &= left - 1) {
                int row = base + Long.numberOfTrailingZeros(left);
                run(row, row + 1);
            }
        }
    }

    /** Visits the rows that a range of an array names, in that order. It must not change the array. */
    default void runRows(int[] rows, int from, int to) {
        for (int at = from; at < to; at++) {
            run(rows[at], rows[at] + 1);
        }
    }

    /** Hears that its piece of work is over, and lets go of the columns. */
    default void unbind() {}
}
