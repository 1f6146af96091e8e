package dev.throng.spatial.search;

import dev.throng.spatial.item.Capacity;
import java.util.Arrays;

/** The ids and keys of pairs, two entries to a pair. */
public final class FoundPairs {
    private static final int MAX_PAIRS = 1 << 28;

    public int size;
    public int[] ids = Capacity.NO_INTS;

    boolean keyed;

    private long[] keys = Capacity.NO_LONGS;

    public long key(int entry) {
        return keyed ? keys[entry] : ids[entry];
    }

    void reserve(int more) {
        if (size + more > MAX_PAIRS) {
            throw new IllegalStateException("There are more than " + MAX_PAIRS
                    + " pairs. Use a smaller distance or a filter, or ask for them in parts.");
        }
        ids = Capacity.atLeast(ids, 2 * (size + more));
        if (keyed && keys.length < ids.length) {
            keys = Arrays.copyOf(keys, ids.length);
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
