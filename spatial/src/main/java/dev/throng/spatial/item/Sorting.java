package dev.throng.spatial.item;

/** Sorts and selects in parallel arrays of keys and distinct values, by key and then value, in place and with no garbage. */
public final class Sorting {
    private static final int SMALL = 16;

    private Sorting() {}

    /** Maps a float to an int of the same order. */
    public static int key(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits ^ ((bits >> 31) >>> 1);
    }

    /** Undoes {@link #key}. */
    public static float value(int key) {
        return Float.intBitsToFloat(key ^ ((key >> 31) >>> 1));
    }

    public static void sort(int[] keys, int[] values, int from, int to) {
        int low = from;
        int high = to;
        while (high - low > SMALL) {
            int pivot = partition(keys, values, low, high);
            // Recursing into the smaller side bounds the stack.
            if (pivot - low < high - pivot) {
                sort(keys, values, low, pivot);
                low = pivot + 1;
            } else {
                sort(keys, values, pivot + 1, high);
                high = pivot;
            }
        }
        insertionSort(keys, values, low, high, Long.MAX_VALUE);
    }

    /** Puts at {@code rank} what a sort would, with nothing greater before it and nothing less after. */
    public static void select(int[] keys, int[] values, int from, int to, int rank) {
        int low = from;
        int high = to;
        while (high - low > 1) {
            int pivot = partition(keys, values, low, high);
            if (pivot == rank) {
                return;
            }
            low = pivot < rank ? pivot + 1 : low;
            high = pivot < rank ? high : pivot;
        }
    }

    /** Sorts what is nearly sorted, or gives up after so many shifts and returns false. */
    public static boolean insertionSort(int[] keys, int[] values, int from, int to, long shifts) {
        long left = shifts;
        for (int i = from + 1; i < to && left >= 0; i++) {
            int key = keys[i];
            int value = values[i];
            long entry = entry(keys, values, i);
            int at = i;
            for (; at > from && entry(keys, values, at - 1) > entry; at--) {
                keys[at] = keys[at - 1];
                values[at] = values[at - 1];
            }
            keys[at] = key;
            values[at] = value;
            left -= i - at;
        }
        return left >= 0;
    }

    public static void swap(int[] keys, int[] values, int a, int b) {
        int key = keys[a];
        keys[a] = keys[b];
        keys[b] = key;
        int value = values[a];
        values[a] = values[b];
        values[b] = value;
    }

    /** Splits around the median of three scattered entries, with no branch that depends on the data. */
    private static int partition(int[] keys, int[] values, int from, int to) {
        int length = to - from;
        long noise = (from * 31L + to) * 0x9E3779B97F4A7C15L;
        int a = from + (int) (((noise >>> 32) * length) >>> 32);
        int b = from + length / 2;
        int c = from + (int) ((((noise >>> 8) & 0xFFFFFFFFL) * length) >>> 32);
        long first = entry(keys, values, a);
        long second = entry(keys, values, b);
        long third = entry(keys, values, c);
        long pivot = Math.max(Math.min(first, second), Math.min(Math.max(first, second), third));
        swap(keys, values, pivot == first ? a : pivot == second ? b : c, to - 1);
        int boundary = from;
        for (int i = from; i < to - 1; i++) {
            int less = (int) ((entry(keys, values, i) - pivot) >>> 63);
            swap(keys, values, i, boundary);
            boundary += less;
        }
        swap(keys, values, boundary, to - 1);
        return boundary;
    }

    // Values are not negative, so an entry has 63 bits and the difference of two cannot overflow.
    private static long entry(int[] keys, int[] values, int i) {
        return ((long) keys[i] << 31) | values[i];
    }
}
