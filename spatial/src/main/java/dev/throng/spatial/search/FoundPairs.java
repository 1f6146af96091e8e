package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.ItemKeys;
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

    /** Adds pairs of slots for which there is room, with the lower id first. It must be keyed. */
    void addAll(int[] first, int[] second, int count, int[] idOfSlot, int[] highOfSlot) {
        int[] ids = this.ids;
        long[] keys = this.keys;
        int at = 2 * size;
        for (int i = 0; i < count; i++, at += 2) {
            int id = idOfSlot[first[i]];
            int otherId = idOfSlot[second[i]];
            int swapped = (otherId - id) >>> 31;
            ids[at + swapped] = id;
            ids[at + 1 - swapped] = otherId;
            keys[at + swapped] = ItemKeys.join(highOfSlot[first[i]], id);
            keys[at + 1 - swapped] = ItemKeys.join(highOfSlot[second[i]], otherId);
        }
        size += count;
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
