package dev.throng.spatial.item;

import java.util.Arrays;

/** How much room arrays get, and the empty arrays that all unused columns share. */
public final class ArraySizes {
    public static final int[] NO_INTS = {};
    public static final long[] NO_LONGS = {};
    public static final float[] NO_FLOATS = {};
    public static final double[] NO_DOUBLES = {};

    private ArraySizes() {}

    /** Returns a length with little to spare, for the arrays that count towards the bytes of an item. */
    public static int snug(int needed) {
        return needed + Math.max(needed / 32, Math.min(needed / 4 + 2, 128));
    }

    /** Returns the array if it is long enough, and otherwise a copy with plenty to spare. */
    public static int[] atLeast(int[] array, int needed) {
        return needed <= array.length ? array : Arrays.copyOf(array, ample(needed));
    }

    /** Returns a length with plenty to spare, for buffers. */
    public static int ample(int needed) {
        return (int) Math.min(Integer.MAX_VALUE - 8, Math.max(64, 2L * needed));
    }
}
