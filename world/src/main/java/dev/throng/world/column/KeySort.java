package dev.throng.world.column;

import java.util.Arrays;

/** Sorts ids by a key, and equal keys by id, in reused memory. Input that is nearly sorted costs about one pass. */
public final class KeySort {
    private static final int SHORT_RUN = 24;

    private long[] keys = new long[0];
    private int[] ids = new int[0];
    private long[] spareKeys = new long[0];
    private int[] spareIds = new int[0];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(long key, int id) {
        if (size == keys.length) {
            int capacity = Block.grown(size, size + 1);
            keys = Arrays.copyOf(keys, capacity);
            ids = Arrays.copyOf(ids, capacity);
            spareKeys = new long[capacity / 2 + 1];
            spareIds = new int[capacity / 2 + 1];
        }
        keys[size] = key;
        ids[size++] = id;
    }

    public int size() {
        return size;
    }

    public int id(int position) {
        return ids[position];
    }

    public void sort() {
        sort(0, size);
    }

    private void sort(int from, int to) {
        if (to - from <= SHORT_RUN) {
            insertEach(from, to);
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        // Only the end of the left half that overlaps the right one has to move.
        int start = middle;
        while (start > from && precedes(keys[middle], ids[middle], start - 1)) {
            start--;
        }
        merge(start, middle, to);
    }

    private void insertEach(int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long key = keys[next];
            int id = ids[next];
            int at = next;
            for (; at > from && precedes(key, id, at - 1); at--) {
                keys[at] = keys[at - 1];
                ids[at] = ids[at - 1];
            }
            keys[at] = key;
            ids[at] = id;
        }
    }

    private void merge(int from, int middle, int to) {
        int count = middle - from;
        System.arraycopy(keys, from, spareKeys, 0, count);
        System.arraycopy(ids, from, spareIds, 0, count);
        int right = middle;
        for (int left = 0, out = from; left < count; out++) {
            if (right == to || precedes(spareKeys[left], spareIds[left], right)) {
                keys[out] = spareKeys[left];
                ids[out] = spareIds[left++];
            } else {
                keys[out] = keys[right];
                ids[out] = ids[right++];
            }
        }
    }

    private boolean precedes(long key, int id, int position) {
        return key < keys[position] || (key == keys[position] && id < ids[position]);
    }
}
