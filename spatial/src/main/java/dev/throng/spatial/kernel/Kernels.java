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

    /** Writes the slots of each pair whose padded cores overlap, and returns their number. Holes may be among them. */
    int pairs(Packed packed, PairScan scan, int[] first, int[] second);

    /** Says whether these kernels beat the scalar ones on this processor. */
    boolean isFast();
}
