package dev.throng.game.order;

import dev.throng.collections.Handles;
import java.util.Arrays;

/** Puts numbered items in order of {@code long} keys. It is stable, so sorting again by another key breaks ties. */
public final class KeyOrder {
    private static final int MOST_FOR_INSERTION = 48;
    private static final int MOST_FOR_NARROW_DIGITS = 2000;
    private static final int NARROW = 8;
    private static final int WIDE = 11;

    private long[] keys = new long[16];
    private int[] items = new int[16];
    private long[] spareKeys = new long[16];
    private int[] spareItems = new int[16];
    private final int[] starts = new int[1 << WIDE];
    private int size;

    /** Returns a key that orders finite doubles. */
    public static long keyOf(double value) {
        long magnitude = Double.doubleToRawLongBits(Math.abs(value));
        return value < 0 ? -magnitude : magnitude;
    }

    /** Returns a key that orders by a measure that is not negative, and then by entity index. */
    public static long keyOf(float measure, long entity) {
        return (long) Float.floatToRawIntBits(Math.abs(measure)) << Integer.SIZE | Handles.index(entity);
    }

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    /** Adds an item, whose number is the count of those added before. */
    public void add(long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            items = Arrays.copyOf(items, 2 * size);
            spareKeys = new long[2 * size];
            spareItems = new int[2 * size];
        }
        keys[size] = key;
        items[size] = size;
        size++;
    }

    public int item(int rank) {
        return items[rank];
    }

    public long key(int rank) {
        return keys[rank];
    }

    public void setKey(int rank, long key) {
        keys[rank] = key;
    }

    public void sort() {
        if (size <= MOST_FOR_INSERTION) {
            sortByInsertion();
            return;
        }
        long least = Long.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            least = Math.min(least, keys[i]);
        }
        // Only bits in which keys differ take a pass.
        long left = 0;
        for (int i = 0; i < size; i++) {
            left |= keys[i] - least;
        }
        int mask = (1 << (size <= MOST_FOR_NARROW_DIGITS ? NARROW : WIDE)) - 1;
        while (left != 0) {
            int shift = Long.numberOfTrailingZeros(left);
            sortByDigit(least, shift, (int) (left >>> shift) & mask);
            left &= ~((long) mask << shift);
        }
    }

    private void sortByInsertion() {
        for (int i = 1; i < size; i++) {
            long key = keys[i];
            int item = items[i];
            int at = i;
            for (; at > 0 && keys[at - 1] > key; at--) {
                keys[at] = keys[at - 1];
                items[at] = items[at - 1];
            }
            keys[at] = key;
            items[at] = item;
        }
    }

    private void sortByDigit(long least, int shift, int mask) {
        long[] fromKeys = keys;
        int[] fromItems = items;
        Arrays.fill(starts, 0, mask + 1, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) ((fromKeys[i] - least) >>> shift) & mask]++;
        }
        for (int digit = 0, sum = 0; digit <= mask; digit++) {
            int count = starts[digit];
            starts[digit] = sum;
            sum += count;
        }
        for (int i = 0; i < size; i++) {
            int to = starts[(int) ((fromKeys[i] - least) >>> shift) & mask]++;
            spareKeys[to] = fromKeys[i];
            spareItems[to] = fromItems[i];
        }
        keys = spareKeys;
        items = spareItems;
        spareKeys = fromKeys;
        spareItems = fromItems;
    }
}
