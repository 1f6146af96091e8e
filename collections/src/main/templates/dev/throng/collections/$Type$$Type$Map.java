package dev.throng.collections;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A hash map from any {@code $type$} to {@code $type$}, with Robin Hood probing. Removal shifts entries back and leaves
 * no tombstones, so a map under churn neither slows down nor allocates. The same calls give the same order of entries
 * on every run.
 *
 * <p>No choice of keys makes it slow. It starts with a fixed hash, and if keys crowd together under that, it changes for
 * good to a secret one. It then keeps its order of entries apart from its slots, in about two and a half times the memory.
 */
public final class $Type$$Type$Map {
    /** The most entries that a map can hold. */
    public static final int MAX_SIZE = 3 << 27;

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final int MIN_SLOTS = 4;

    // At three quarters full, random keys are 1.5 slots from home on average, and fewer than one insertion in 10^8
    // passes 512 slots.
    private static final int MOST_SLOTS_PASSED = 512;
    private static final int MOST_MEAN_DISPLACEMENT = 8;

    // Key 0 marks a free slot, and the entry for 0 is kept aside. The entries of a run are in order of home slot: a
    // search stops at the first one that is nearer to its home than the wanted key would be.
    private $type$[] keys;
    private $type$[] values;
    private int shift;
    private int filled;
    private boolean hasZero;
    private $type$ zeroValue;

    /** How often the set of keys or their slots have changed. */
    private int changes;

    /** The sum of the entries' distances from their home slots. */
    private long displacement;

    /** What the hash depends on, which is odd; or 0 for the fixed hash. No result may depend on it. */
    private long secret;

    /** The order of the entries, once that of the slots depends on the secret. */
    private @Nullable KeyList order;

    /** The keys other than 0, packed. A new one comes last, and the last takes the place of one that is removed. */
    private static final class KeyList {
        final $Type$List keys = new $Type$List();
        final $Type$$Type$Map places = new $Type$$Type$Map();

        KeyList(long secret) {
            places.secret = secret;
        }

        void add($type$ key) {
            places.put(key, keys.size());
            keys.add(key);
        }

        void remove($type$ key) {
            int place = Math.toIntExact(places.get(key, 0));
            places.put(keys.get(keys.size() - 1), place);
            places.remove(key);
            keys.swapRemove(place);
        }

        void fit(int capacity) {
            if (capacity < places.capacity()) {
                keys.trim();
                places.rehash(slotsFor(capacity));
            }
            keys.ensureCapacity(capacity);
            places.ensureCapacity(capacity);
        }
    }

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
            changes += hasZero ? 0 : 1;
            hasZero = true;
            zeroValue = value;
            return;
        }
        int at = find(key);
        if (at >= 0) {
            values[at] = value;
            return;
        }
        changes++;
        boolean crowded = insert(filled < capacity() ? ~at : growFor(key), key, value);
        if (order != null) {
            order.add(key);
        } else if (crowded) {
            useSecretHash(keys);
            rehash(keys.length);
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
            changes += had ? 1 : 0;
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
        changes++;
        displacement -= (at - home(key)) & (keys.length - 1);
        if (order != null) {
            order.remove(key);
        }
        return true;
    }

    /** Removes every entry and keeps the capacity. */
    public void clear() {
        if (filled > 0) {
            Arrays.fill(keys, 0);
        }
        if (order != null) {
            order.keys.clear();
            order.places.clear();
        }
        filled = 0;
        displacement = 0;
        hasZero = false;
        changes++;
    }

    /**
     * Shows every entry to the visitor, which may replace values.
     *
     * @throws ConcurrentModificationException if the visitor adds or removes an entry
     */
    public void forEach(Visitor visitor) {
        if (hasZero) {
            show(visitor, 0, zeroValue);
        }
        if (order != null) {
            $Type$List listed = order.keys;
            for (int i = 0; i < listed.size(); i++) {
                show(visitor, listed.get(i), values[find(listed.get(i))]);
            }
            return;
        }
        // Slot order is hash order, and a growing map that is fed in hash order piles its keys into one run. An odd
        // stride of slots visits each once, and scatters them.
        int stride = home(1) | 1;
        for (int left = keys.length, at = 0; left > 0; left--, at = (at + stride) & (keys.length - 1)) {
            if (keys[at] != 0) {
                show(visitor, keys[at], values[at]);
            }
        }
    }

    private void show(Visitor visitor, $type$ key, $type$ value) {
        int before = changes;
        visitor.visit(key, value);
        if (changes != before) {
            throw new ConcurrentModificationException(
                    "The map gained or lost entries, or was resized, while forEach was" + " at the key " + key
                            + ". Collect the keys in a list, and change the map afterwards.");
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
        displacement = other.displacement;
        secret = other.secret;
        changes++;
        if (other.order == null) {
            order = null;
        } else {
            order = order == null ? new KeyList(secret) : order;
            order.places.copyFrom(other.order.places);
            order.keys.copyFrom(other.order.keys);
            order.fit(capacity());
        }
    }

    /** Returns the bytes of heap that the map's arrays take, without their headers. */
    public long bytes() {
        long listed = order == null ? 0 : order.places.bytes() + (long) order.keys.capacity() * $Boxed$.BYTES;
        return 2L * keys.length * $Boxed$.BYTES + listed;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        forEach((key, value) -> text.add(key + "=" + value));
        return text.toString();
    }

    /** Counts the slots from a key's home to the next free one. No call with that key probes more. */
    int mostProbes($type$ key) {
        int probes = 1;
        for (int at = home(key); keys[at] != 0; at = (at + 1) & (keys.length - 1)) {
            probes++;
        }
        return probes;
    }

    private int home($type$ key) {
        return (int) ((secret == 0 ? key * GOLDEN : secretHash(key)) >>> shift);
    }

    private long secretHash(long key) {
        long mixed = (key ^ secret) * GOLDEN;
        mixed = (mixed ^ (mixed >>> 32)) * secret;
        return (mixed ^ (mixed >>> 29)) * GOLDEN;
    }

    /** Takes the slots as the fixed hash left them, whose order is the same on every run. A rehash must follow. */
    private void useSecretHash($type$[] slots) {
        secret = new SecureRandom().nextLong() | 1;
        order = new KeyList(secret);
        for ($type$ key : slots) {
            if (key != 0) {
                order.add(key);
            }
        }
    }

    /** Returns where a key other than 0 is, or the complement of where it belongs. */
    private int find($type$ key) {
        $type$[] keys = this.keys;
        int mask = keys.length - 1;
        int at = home(key) & mask;
        // Most searches end at home, and then need no second hash. The benchmark collections holds this.
        if (keys[at] == key) {
            return at;
        } else if (keys[at] == 0) {
            return ~at;
        }
        for (int distance = 1; ; distance++) {
            at = (at + 1) & mask;
            $type$ resident = keys[at];
            if (resident == key) {
                return at;
            }
            if (resident == 0 || ((at - home(resident)) & mask) < distance) {
                return ~at;
            }
        }
    }

    /**
     * Puts an entry where it belongs, moves the rest of the run up by a slot, and says whether the fixed hash has let the
     * keys crowd together. Watching insertions is enough: a search passes no more slots than some insertion did, and a
     * removal only takes back displacement that insertions made.
     */
    private boolean insert(int at, $type$ key, $type$ value) {
        $type$[] keys = this.keys;
        int home = home(key);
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
        int passed = (at - 1 - home) & (keys.length - 1);
        displacement += passed;
        return (passed > MOST_SLOTS_PASSED || displacement > MOST_MEAN_DISPLACEMENT * (filled + 128L)) && secret == 0;
    }

    /** Doubles the slots, and returns where an absent key then belongs. */
    private int growFor($type$ key) {
        rehash(slotsFor(filled + 1));
        return ~find(key);
    }

    private void rehash(int length) {
        $type$[] oldKeys = keys;
        $type$[] oldValues = values;
        changes++;
        while (!refill(length, oldKeys, oldValues)) {
            useSecretHash(oldKeys);
        }
        if (order != null) {
            order.fit(capacity());
        }
    }

    /** Moves entries to new slots, and gives up if they crowd together there, as they can in fewer slots. */
    private boolean refill(int length, $type$[] oldKeys, $type$[] oldValues) {
        keys = new $type$[length];
        values = new $type$[length];
        shift = Long.numberOfLeadingZeros(length - 1L);
        filled = 0;
        displacement = 0;
        for (int at = 0; at < oldKeys.length; at++) {
            if (oldKeys[at] != 0 && insert(~find(oldKeys[at]), oldKeys[at], oldValues[at])) {
                return false;
            }
        }
        return true;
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
