package dev.throng.collections;

import java.util.Arrays;
import java.util.StringJoiner;

/**
 * A hash map from any {@code $type$} to {@code $type$}, with Robin Hood probing. Removal shifts entries back and leaves
 * no tombstones, so a map under churn neither slows down nor allocates. The same calls give the same order of entries
 * on every run.
 */
public final class $Type$$Type$Map {
    /** The most entries that a map can hold. */
    public static final int MAX_SIZE = 3 << 27;

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int MIN_SLOTS = 4;

    // Key 0 marks a free slot, and the entry for 0 is kept aside. The entries of a run are in order of home slot: a
    // search stops at the first one that is nearer to its home than the wanted key would be.
    private $type$[] keys;
    private $type$[] values;
    private int shift;
    private int filled;
    private boolean hasZero;
    private $type$ zeroValue;

    /** Receives the entries of a map. */
    @FunctionalInterface
    public interface Visitor {
        /** Receives one entry. */
        void visit($type$ key, $type$ value);
    }

    /** Makes an empty map. */
    public $Type$$Type$Map() {
        this(0);
    }

    /** Makes an empty map with room for this many entries. */
    public $Type$$Type$Map(int capacity) {
        keys = new $type$[slotsFor(Capacity.checked(capacity))];
        values = new $type$[keys.length];
        shift = Long.numberOfLeadingZeros(keys.length - 1L);
    }

    /** Returns the number of entries. */
    public int size() {
        return hasZero ? filled + 1 : filled;
    }

    /** Says whether there are no entries. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** Returns the key's value, or {@code ifAbsent}. */
    public $type$ get($type$ key, $type$ ifAbsent) {
        if (key == 0) {
            return hasZero ? zeroValue : ifAbsent;
        }
        int at = find(key);
        return at >= 0 ? values[at] : ifAbsent;
    }

    /** Says whether the key has a value. */
    public boolean containsKey($type$ key) {
        return key == 0 ? hasZero : find(key) >= 0;
    }

    /** Gives the key a value, in place of any that it had. */
    public void put($type$ key, $type$ value) {
        if (key == 0) {
            hasZero = true;
            zeroValue = value;
            return;
        }
        int at = find(key);
        if (at >= 0) {
            values[at] = value;
        } else {
            insert(filled < capacity() ? ~at : growFor(key), key, value);
        }
    }

    /** Adds to the key's value, which starts at 0, and returns the sum. */
    public $type$ addTo($type$ key, $type$ amount) {
        $type$ sum = get(key, 0) + amount;
        put(key, sum);
        return sum;
    }

    /** Removes the key's entry, and says whether it had one. */
    public boolean remove($type$ key) {
        if (key == 0) {
            boolean had = hasZero;
            hasZero = false;
            return had;
        }
        int at = find(key);
        if (at < 0) {
            return false;
        }
        $type$[] keys = this.keys;
        while (true) {
            int next = (at + 1) & (keys.length - 1);
            $type$ moved = keys[next];
            // The run ends at a free slot or at an entry that is at home. One branch for both is easier to predict.
            if (((home(moved) ^ next) & ((moved | -moved) >> ($Boxed$.SIZE - 1))) == 0) {
                break;
            }
            keys[at] = moved;
            values[at] = values[next];
            at = next;
        }
        keys[at] = 0;
        filled--;
        return true;
    }

    /** Removes every entry and keeps the capacity. */
    public void clear() {
        if (filled > 0) {
            Arrays.fill(keys, 0);
        }
        filled = 0;
        hasZero = false;
    }

    /** Shows every entry to the visitor, which must not add or remove any. */
    public void forEach(Visitor visitor) {
        if (hasZero) {
            visitor.visit(0, zeroValue);
        }
        // Slot order is hash order, and a growing map that is fed in hash order piles its keys into one run. An odd
        // stride of slots visits each once, and scatters them.
        int stride = home(1) | 1;
        for (int left = keys.length, at = 0; left > 0; left--, at = (at + stride) & (keys.length - 1)) {
            if (keys[at] != 0) {
                visitor.visit(keys[at], values[at]);
            }
        }
    }

    /** Returns how many entries fit before the map allocates. */
    public int capacity() {
        return (keys.length >> 2) * 3;
    }

    /** Makes room for at least this many entries. */
    public void ensureCapacity(int capacity) {
        if (capacity > capacity()) {
            rehash(slotsFor(capacity));
        }
    }

    /** Gives back unused capacity. */
    public void trim() {
        if (slotsFor(filled) < keys.length) {
            rehash(slotsFor(filled));
        }
    }

    /** Becomes an exact copy of another map, which includes its capacity and the order of its entries. */
    public void copyFrom($Type$$Type$Map other) {
        if (keys.length != other.keys.length) {
            keys = new $type$[other.keys.length];
            values = new $type$[other.keys.length];
        }
        System.arraycopy(other.keys, 0, keys, 0, keys.length);
        System.arraycopy(other.values, 0, values, 0, values.length);
        shift = other.shift;
        filled = other.filled;
        hasZero = other.hasZero;
        zeroValue = other.zeroValue;
    }

    /** Returns the bytes of heap that the map's arrays take, without their headers. */
    public long bytes() {
        return 2L * keys.length * $Boxed$.BYTES;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        forEach((key, value) -> text.add(key + "=" + value));
        return text.toString();
    }

    private int home($type$ key) {
        return (int) ((key * GOLDEN) >>> shift);
    }

    /** Returns where a key other than 0 is, or the complement of where it belongs. */
    private int find($type$ key) {
        $type$[] keys = this.keys;
        int mask = keys.length - 1;
        int at = home(key);
        for (int distance = 0; ; distance++, at++) {
            at &= mask;
            $type$ resident = keys[at];
            if (resident == key) {
                return at;
            }
            if (resident == 0 || ((at - home(resident)) & mask) < distance) {
                return ~at;
            }
        }
    }

    /** Puts an entry where it belongs, and moves the rest of the run up by a slot. */
    private void insert(int at, $type$ key, $type$ value) {
        $type$[] keys = this.keys;
        do {
            $type$ nextKey = keys[at];
            $type$ nextValue = values[at];
            keys[at] = key;
            values[at] = value;
            key = nextKey;
            value = nextValue;
            at = (at + 1) & (keys.length - 1);
        } while (key != 0);
        filled++;
    }

    /** Doubles the slots, and returns where an absent key then belongs. */
    private int growFor($type$ key) {
        rehash(slotsFor(filled + 1));
        return ~find(key);
    }

    private void rehash(int length) {
        $type$[] oldKeys = keys;
        $type$[] oldValues = values;
        keys = new $type$[length];
        values = new $type$[length];
        shift = Long.numberOfLeadingZeros(length - 1L);
        filled = 0;
        for (int at = 0; at < oldKeys.length; at++) {
            if (oldKeys[at] != 0) {
                insert(~find(oldKeys[at]), oldKeys[at], oldValues[at]);
            }
        }
    }

    /** Returns the fewest slots that these entries fill to at most three quarters. */
    private static int slotsFor(int entries) {
        if (entries > MAX_SIZE) {
            throw new IllegalArgumentException("Cannot hold " + entries + " entries: the limit is " + MAX_SIZE + ".");
        }
        int slots = Math.max(MIN_SLOTS, (entries * 4 + 2) / 3);
        return Integer.highestOneBit(slots - 1) << 1;
    }
}
