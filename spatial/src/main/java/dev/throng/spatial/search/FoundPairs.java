package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import java.util.Arrays;

/** The ids and keys of pairs, two entries to a pair. */
public class FoundPairs {
    private static final int MAX_PAIRS = 1 << 28;

    public int size;
    public int[] ids = ArraySizes.NO_INTS;

    public boolean keyed;

    private long[] keys = ArraySizes.NO_LONGS;

    public long key(int entry) {
        return keyed ? keys[entry] : ids[entry];
    }

    void reserve(long more) {
        if (size + more > MAX_PAIRS) {
            throw new IllegalStateException("There are more than " + MAX_PAIRS
                    + " pairs. Use a smaller distance or a filter, or ask for them in parts.");
        }
        ids = ArraySizes.atLeast(ids, 2 * (size + (int) more));
        if (keyed && keys.length < ids.length) {
            keys = Arrays.copyOf(keys, ids.length);
        }
    }

    /** Writes another's pairs from a position on, where there is room. */
    void copy(FoundPairs other, int at) {
        System.arraycopy(other.ids, 0, ids, 2 * at, 2 * other.size);
        if (keyed) {
            System.arraycopy(other.keys, 0, keys, 2 * at, 2 * other.size);
        }
    }

    /** Adds a pair for which there is room. With {@code ordered}, the lower id goes first. */
    void add(int id, long key, int otherId, long otherKey, boolean ordered) {
        int swapped = ordered ? (otherId - id) >>> 31 : 0;
        int at = 2 * size++ + swapped;
        ids[at] = id;
        ids[at ^ 1] = otherId;
        if (keyed) {
            keys[at] = key;
            keys[at ^ 1] = otherKey;
        }
    }
}
