package dev.throng.world.column;

import java.util.Arrays;

/** Finds the rows of one cluster in which two columns differ. The benchmark iterate-watched holds its shape. */
public final class Differences {
    /** Below this many rows, looking at each is cheaper than sweeping the cluster. */
    private static final int FEW = 12;

    private Differences() {}

    /** Returns those bits {@code i} of the mask for which the columns differ at {@code first + i}. */
    public static long among(long mask, Object now, Object then, int first) {
        if (Long.bitCount(mask) >= FEW) {
            int end = first + Long.SIZE - Long.numberOfLeadingZeros(mask);
            if (now instanceof float[] floats) {
                return mask & sweep(floats, (float[]) then, first, end);
            }
            if (plainlyEqual(now, then, first, end)) {
                return 0;
            }
        }
        long different = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            int row = first + Long.numberOfTrailingZeros(left);
            different |= Columns.same(now, row, then, row) ? 0 : left & -left;
        }
        return different;
    }

    /** Says whether these are float columns that differ by some amount in each row of a range. */
    static boolean everywhere(Object now, Object then, int from, int to) {
        if (!(now instanceof float[] a)) {
            return false;
        }
        float[] b = (float[]) then;
        // The JIT vectorises a minimum, but not a loop that can end early. A NaN makes the minimum NaN.
        float least = 1;
        for (int row = from; row < to; row++) {
            least = Math.min(least, Math.abs(a[row] - b[row]));
        }
        return least > 0;
    }

    private static long sweep(float[] now, float[] then, int first, int end) {
        // Most clusters changed everywhere or nowhere, and each of those has a loop that predicts well.
        int row = first;
        while (row < end && Float.floatToIntBits(now[row]) != Float.floatToIntBits(then[row])) {
            row++;
        }
        if (row == end) {
            return -1L;
        }
        long different = (1L << (row - first)) - 1;
        if (Arrays.equals(now, row, end, then, row, end)) {
            return different;
        }
        for (; row < end; row++) {
            int xor = Float.floatToIntBits(now[row]) ^ Float.floatToIntBits(then[row]);
            different |= (long) ((xor | -xor) >>> 31) << (row - first);
        }
        return different;
    }

    private static boolean plainlyEqual(Object now, Object then, int first, int end) {
        if (now instanceof int[] a) {
            return Arrays.equals(a, first, end, (int[]) then, first, end);
        } else if (now instanceof long[] a) {
            return Arrays.equals(a, first, end, (long[]) then, first, end);
        }
        return now instanceof double[] a && Arrays.equals(a, first, end, (double[]) then, first, end);
    }
}
