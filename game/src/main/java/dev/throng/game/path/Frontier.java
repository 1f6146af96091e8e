package dev.throng.game.path;

import java.util.Arrays;

/**
 * The tiles that a search has yet to expand, in a circle of buckets. A search's keys never fall, and rise by a bounded
 * amount in one step, so adding and taking cost constant time where a heap's would be logarithmic.
 *
 * <p>A bucket is a stack, and holds keys that differ by less than its width. So tiles may come out slightly out of
 * order, and a search stays exact by expanding a tile again if it later finds a cheaper way there.
 */
final class Frontier {
    private static final int END = 0;

    private int[] tops = new int[0];
    private long[] occupied = new long[0];
    private int mask = -1;
    private int shift;
    private long bucket;

    // An entry is a tile and then the place of the next entry, in its bucket or among the free ones.
    private int[] entries = new int[256];
    private int used;
    private int firstFree;
    private int size;

    /**
     * Starts again, empty.
     *
     * @param lowestKey no key will be lower
     * @param maxRise the most by which a key added will exceed the key of the tile last taken
     * @param maxWidth the widest that a bucket may be
     */
    void reset(long lowestKey, long maxRise, long maxWidth) {
        for (int word = 0; word <= mask >> 6; word++) {
            for (long bits = occupied[word]; bits != 0; bits &= bits - 1) {
                tops[(word << 6) + Long.numberOfTrailingZeros(bits)] = END;
            }
            occupied[word] = 0;
        }
        size = 0;
        shift = 63 - Long.numberOfLeadingZeros(maxWidth);
        int buckets = Math.max(64, Integer.highestOneBit((int) (maxRise >> shift) + 2) << 1);
        if (buckets > tops.length) {
            tops = new int[buckets];
            occupied = new long[buckets >> 6];
        }
        mask = buckets - 1;
        bucket = lowestKey >> shift;
        used = 2;
        firstFree = END;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Returns a bound below the key of the tile last taken, and of all that remain. */
    long floor() {
        return bucket << shift;
    }

    void add(long key, int tile) {
        int entry = firstFree;
        if (entry == END) {
            entry = newEntry();
        } else {
            firstFree = entries[entry + 1];
        }
        int slot = (int) (key >> shift) & mask;
        entries[entry] = tile;
        entries[entry + 1] = tops[slot];
        tops[slot] = entry;
        occupied[slot >> 6] |= 1L << slot;
        size++;
    }

    /** Takes the newest tile of the lowest bucket. There must be one. */
    int take() {
        int slot = (int) bucket & mask;
        if (tops[slot] == END) {
            slot = advance(slot);
        }
        int entry = tops[slot];
        tops[slot] = entries[entry + 1];
        entries[entry + 1] = firstFree;
        firstFree = entry;
        size--;
        return entries[entry];
    }

    /** Moves on from a bucket that has run out. Only here is its bit cleared, so the current bucket's may be stale. */
    private int advance(int from) {
        int word = from >> 6;
        occupied[word] &= ~(1L << from);
        long bits = occupied[word] & (-1L << from);
        while (bits == 0) {
            word = (word + 1) & (mask >> 6);
            bits = occupied[word];
        }
        int slot = (word << 6) + Long.numberOfTrailingZeros(bits);
        bucket += (slot - from) & mask;
        return slot;
    }

    private int newEntry() {
        if (used == entries.length) {
            entries = Arrays.copyOf(entries, 2 * used);
        }
        used += 2;
        return used - 2;
    }
}
