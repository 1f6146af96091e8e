package dev.throng.spatial.kernel;

/**
 * Tests runs of slots, and reports in order of slot. Only a close call may be reported by one kernel and not by
 * another, and the exact test settles those, so results do not depend on how a kernel rounds.
 */
public interface Kernels {
    /** Reports the cores that overlap the scan's, as {@link Scan#test} describes. */
    int overlap(Packed packed, Scan scan, int[] out, int[] high, int count);

    /** Reports the items within the scan's outer radius of its core, and raises doubt if any is not within the inner. */
    int within(Packed packed, Scan scan, int[] out, int[] high, int count);

    /**
     * Writes the slots of each pair that may be within the scan's margin, and returns their number. Holes may be among them.
     * The test is exact for full columns that need no padding.
     */
    int pairs(Packed packed, PairScan scan, int[] first, int[] second);

    /** The most keys that {@link #sort} takes. */
    int SORTS = 64;

    /** Writes a few distinct keys, none negative, in rising order. The array of keys has room for {@link #SORTS}. */
    void sort(int[] keys, int count, int[] sorted);

    /** Says whether these kernels beat the scalar ones on this processor. */
    boolean isFast();
}
