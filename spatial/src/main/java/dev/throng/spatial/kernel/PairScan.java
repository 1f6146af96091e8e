package dev.throng.spatial.kernel;

import java.util.Arrays;

/** A batch of candidates for pairs: for each of several slots, runs of later slots that may be near it. */
public final class PairScan {
    private static final int FULL = 2048;

    /** Each run as its slot, start and end. */
    public int[] runs = new int[3 * 64];
    /** The number of ints in use in {@link #runs}. */
    public int length;
    /** The number of slots in the runs. */
    public int total;
    /** The greatest gap between the items of a pair. */
    public float margin;
    /** Whether cores must grow by their {@linkplain Packed#reach reach}, and not just overlap. */
    public boolean padded;

    public void clear() {
        length = 0;
        total = 0;
    }

    /** Says whether the batch is as large as stays in the nearest cache. */
    public boolean isFull() {
        return total >= FULL;
    }

    /** Adds a run, which is left out unless it ends after it starts. */
    public void add(int slot, int from, int to) {
        if (length == runs.length) {
            runs = Arrays.copyOf(runs, 2 * length);
        }
        runs[length] = slot;
        runs[length + 1] = from;
        runs[length + 2] = to;
        int some = (from - to) >> 31;
        length += 3 & some;
        total += (to - from) & some;
    }
}
