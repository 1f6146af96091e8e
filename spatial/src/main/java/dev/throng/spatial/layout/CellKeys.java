package dev.throng.spatial.layout;

import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Sorting;

/** Sorts the keys of a {@link GridLoader}, which are in order of cell already. Most cells hold only a few. */
final class CellKeys {
    /** A key that has to pass this many others is in a crowd, which is sorted another way. */
    private static final int CROWD = 40;

    private CellKeys() {}

    /** Sorts a range of the items' scratch. It may overwrite their ids and keys in that range. */
    static void sort(Items items, int from, int to, int numberBits, int idBits) {
        long[] keys = items.scratch;
        if (to - from > 3) {
            sortNeighbours(keys, from, to);
        }
        for (int at = insert(keys, from, from + 1, to); at < to; at = insert(keys, from, at, to)) {
            at = sortCrowd(items, from, at, to, numberBits, idBits);
        }
    }

    /**
     * Holds the three greatest keys so far, and lets out the least of those and the next. That sorts every cell of up to four
     * keys, with no branch to guess.
     */
    private static void sortNeighbours(long[] keys, int from, int to) {
        long low = keys[from];
        long middle = keys[from + 1];
        long high = keys[from + 2];
        for (int at = from + 3; at < to; at++) {
            long key = keys[at];
            long less = Math.min(high, key);
            high = Math.max(high, key);
            long least = Math.min(middle, less);
            middle = Math.max(middle, less);
            keys[at - 3] = Math.min(low, least);
            low = Math.max(low, least);
        }
        keys[to - 3] = low;
        keys[to - 2] = middle;
        keys[to - 1] = high;
    }

    /** Goes on with an insertion sort, and returns the end or else a place in a crowd. */
    private static int insert(long[] keys, int from, int next, int to) {
        for (int i = next; i < to; i++) {
            long key = keys[i];
            if (key < keys[i - 1]) {
                int at = i;
                for (; at > from && keys[at - 1] > key; at--) {
                    keys[at] = keys[at - 1];
                }
                keys[at] = key;
                if (i - at > CROWD) {
                    return i;
                }
            }
        }
        return to;
    }

    /** Sorts the cell around a place, and returns its end. */
    private static int sortCrowd(Items items, int least, int place, int most, int numberBits, int idBits) {
        long[] keys = items.scratch;
        int cellShift = numberBits + idBits;
        long cell = keys[place] >>> cellShift;
        int from = place;
        int to = place;
        while (from > least && keys[from - 1] >>> cellShift == cell) {
            from--;
        }
        while (to < most && keys[to] >>> cellShift == cell) {
            to++;
        }
        int[] ids = items.ids.ofRow;
        int[] numbers = items.keys.high;
        for (int at = from; at < to; at++) {
            ids[at] = (int) ((keys[at] - (cell << cellShift)) >>> numberBits);
            numbers[at] = (int) (keys[at] & ((1L << numberBits) - 1));
        }
        Sorting.sort(ids, numbers, from, to);
        for (int at = from; at < to; at++) {
            keys[at] = cell << cellShift | (long) ids[at] << numberBits | numbers[at];
        }
        return to;
    }
}
