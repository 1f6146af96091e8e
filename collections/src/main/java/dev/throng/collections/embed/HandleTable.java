package dev.throng.collections.embed;

import java.util.Arrays;
import java.util.Objects;

/**
 * What lies behind {@code Handles}, with the bulk operations and the saving that a world needs. A payload shares one word
 * with its generation, so checking a handle and finding what it stands for is one memory access.
 */
public final class HandleTable {
    /** The value that is never a handle. */
    public static final long NONE = 0;

    /** The width of a payload. */
    public static final int PAYLOAD_BITS = 43;

    /** How many handles a slot gives out before it is retired. */
    public static final int MAX_GENERATION = (1 << 20) - 1;

    /** The most slots that there can be. */
    public static final int MAX_SLOTS = 1 << 27;

    private static final long PAYLOAD = (1L << PAYLOAD_BITS) - 1;
    private static final long FREE = Long.MIN_VALUE;
    private static final long RETIRED = FREE | ((long) MAX_GENERATION << PAYLOAD_BITS);

    // A slot is [free: 1][generation: 20][payload: 43]. A free slot keeps its last generation, and its payload is one
    // more than the index of the next free slot.
    private long[] slots = new long[0];
    private int slotCount;
    private int firstFree = -1;
    private int size;
    private int retired;

    /** Makes an empty list. */
    public HandleTable() {}

    /** Returns the slot of a handle. */
    public static int index(long handle) {
        return (int) handle;
    }

    /** Returns the generation of a handle. */
    public static int generation(long handle) {
        return (int) (handle >>> 32);
    }

    /** Writes a handle as index and generation. */
    public static String toString(long handle) {
        return handle == NONE ? "none" : index(handle) + "v" + generation(handle);
    }

    /** Returns a new handle that carries the payload. */
    public long acquire(long payload) {
        checkPayload(payload);
        int index = firstFree;
        if (index < 0) {
            ensureCapacity(slotCount + 1);
            return acquireUnused(payload);
        }
        firstFree = (int) (slots[index] & PAYLOAD) - 1;
        long generation = 1 + ((slots[index] & ~FREE) >>> PAYLOAD_BITS);
        slots[index] = (generation << PAYLOAD_BITS) | payload;
        size++;
        return (generation << 32) | index;
    }

    /** Says whether the next handle gets a slot that was never used, and is allocated already. */
    public boolean hasUnusedSlotNext() {
        return firstFree < 0 && slotCount < slots.length;
    }

    /** As {@link #acquire}, with no branch, where {@link #hasUnusedSlotNext} and the payload is known to fit. */
    public long acquireUnused(long payload) {
        int index = slotCount++;
        slots[index] = (1L << PAYLOAD_BITS) | payload;
        size++;
        return (1L << 32) | index;
    }

    /**
     * Does what {@code count} calls of {@link #acquire} would, with payloads that count up from the first, and writes
     * the handles' indexes into an array from {@code offset} on.
     */
    public void acquireMany(long firstPayload, int count, int[] indexes, int offset) {
        Objects.checkFromIndexSize(offset, count, indexes.length);
        checkPayload(firstPayload);
        checkPayload(firstPayload + Math.max(0, count - 1));
        if (size + (long) count > slots.length) {
            grow(size + (long) count);
        }
        int reused = 0;
        for (; reused < count && firstFree >= 0; reused++) {
            indexes[offset + reused] = index(acquire(firstPayload + reused));
        }
        int first = slotCount;
        int end = first + count - reused;
        ensureCapacity(end);
        long[] slots = this.slots;
        long slot = (1L << PAYLOAD_BITS) | (firstPayload + reused);
        for (int index = first; index < end; index++) {
            slots[index] = slot++;
        }
        for (int at = offset + reused, shift = first - at; at < offset + count; at++) {
            indexes[at] = at + shift;
        }
        slotCount = end;
        size += end - first;
    }

    /** Frees the handle's slot, and says whether the handle was live. */
    public boolean release(long handle) {
        if (!contains(handle)) {
            return false;
        }
        int index = index(handle);
        long slot = FREE | ((long) generation(handle) << PAYLOAD_BITS);
        if (generation(handle) < MAX_GENERATION) {
            slot |= firstFree + 1L;
            firstFree = index;
        } else {
            retired++;
        }
        slots[index] = slot;
        size--;
        return true;
    }

    /** Says whether the handle is live. */
    public boolean contains(long handle) {
        return payload(handle) >= 0;
    }

    /** Returns the handle's payload, or -1 unless the handle is live. */
    public long payload(long handle) {
        long payload = mismatch(handle, 0);
        return payload >>> PAYLOAD_BITS == 0 ? payload : -1;
    }

    /**
     * Returns the bits in which a live handle's payload differs from a guess, which must fit a payload. For any other
     * handle, some higher bit is set. So one test of the result tells that a handle is live and that its payload starts as
     * guessed. The guess -1 leaves a high bit set for every handle.
     */
    public long mismatch(long handle, long guess) {
        long[] slots = this.slots;
        int index = index(handle);
        int generation = generation(handle);
        if (index < 0 || index >= slots.length || generation < 1 || generation > MAX_GENERATION) {
            return -1;
        }
        // Only the last step waits for the slot, which is seldom in the nearest cache.
        return (((long) generation << PAYLOAD_BITS) | guess) ^ slots[index];
    }

    /** Returns the live handle in a slot, or {@link #NONE} if the slot is free. */
    public long handleAt(int index) {
        long slot = slots[index];
        return slot > 0 ? ((slot >>> PAYLOAD_BITS) << 32) | index : NONE;
    }

    /** Returns the payload in a slot, or -1 if the slot is free. */
    public long payloadAt(int index) {
        long slot = slots[index];
        return slot > 0 ? slot & PAYLOAD : -1;
    }

    /** Replaces the payload of the live handle in a slot. */
    public void setPayloadAt(int index, long payload) {
        checkPayload(payload);
        long slot = slots[index];
        if (slot <= 0) {
            throw new IllegalArgumentException("Slot " + index + " is free, so it has no payload to set.");
        }
        slots[index] = (slot & ~PAYLOAD) | payload;
    }

    /** Adds to the payload in a slot, unchecked: the sum must be a payload too, and a free slot can take only 0. */
    public void addToPayloadAt(int index, long amount) {
        slots[index] += amount;
    }

    /** Returns the number of live handles. */
    public int size() {
        return size;
    }

    /** Returns one more than the highest index ever given out. */
    public int slotCount() {
        return slotCount;
    }

    /** Returns the number of slots allocated. */
    public int capacity() {
        return slots.length;
    }

    /** Allocates at least this many slots. */
    public void ensureCapacity(int capacity) {
        if (capacity > slots.length) {
            grow(capacity);
        }
    }

    /** Gives back the slots that were never used. Free slots stay, since they remember their generations. */
    public void trim() {
        slots = Arrays.copyOf(slots, slotCount);
    }

    /** Becomes an exact copy of another list, which includes the handles that it will give out next. */
    public void copyFrom(HandleTable other) {
        ensureCapacity(other.slotCount);
        System.arraycopy(other.slots, 0, slots, 0, other.slotCount);
        if (slotCount > other.slotCount) {
            Arrays.fill(slots, other.slotCount, slotCount, 0);
        }
        slotCount = other.slotCount;
        firstFree = other.firstFree;
        size = other.size;
        retired = other.retired;
    }

    /** Says whether a list could ever give out this handle. */
    public static boolean isWellFormed(long handle) {
        return index(handle) >= 0
                && index(handle) < MAX_SLOTS
                && generation(handle) > 0
                && generation(handle) <= MAX_GENERATION;
    }

    /** Returns the number of slots that wait to be reused. */
    public int releasedCount() {
        return slotCount - size - retired;
    }

    /** Returns the dead handle whose slot will be reused next, or {@link #NONE}. */
    public long lastReleased() {
        return released(firstFree);
    }

    /** Returns the dead handle whose slot will be reused after this one's, or {@link #NONE}. */
    public long releasedBefore(long released) {
        if (slots[index(released)] >= 0) {
            throw new IllegalArgumentException("The slot of " + toString(released) + " is not free.");
        }
        return released((int) (slots[index(released)] & PAYLOAD) - 1);
    }

    private long released(int index) {
        return index < 0 ? NONE : (((slots[index] & ~FREE) >>> PAYLOAD_BITS) << 32) | index;
    }

    /**
     * Starts to rebuild a list that was saved, with this many slots, all retired. Then {@link #revive} its live and its
     * released handles, and release the latter in their old order.
     */
    public void reset(int slotCount) {
        ensureCapacity(slotCount);
        Arrays.fill(slots, 0, slotCount, RETIRED);
        Arrays.fill(slots, slotCount, slots.length, 0);
        this.slotCount = slotCount;
        retired = slotCount;
        firstFree = -1;
        size = 0;
    }

    /** Makes a handle live, with the payload 0, and returns true; or returns false unless its slot is retired. */
    public boolean revive(long handle) {
        if (!isWellFormed(handle) || index(handle) >= slotCount || slots[index(handle)] != RETIRED) {
            return false;
        }
        slots[index(handle)] = (long) generation(handle) << PAYLOAD_BITS;
        retired--;
        size++;
        return true;
    }

    private void grow(long needed) {
        if (needed > MAX_SLOTS) {
            throw new IllegalStateException("Cannot hold " + needed + " handles: the limit is " + MAX_SLOTS + ".");
        }
        // Large arrays stay just below a power of two, where the header would take one more of G1's regions.
        long doubled = slots.length == 1 << 15 ? (1 << 16) - Long.SIZE : Math.max(16, 2L * slots.length);
        slots = Arrays.copyOf(slots, (int) Math.min(MAX_SLOTS, Math.max(needed, doubled)));
    }

    private static void checkPayload(long payload) {
        if ((payload & ~PAYLOAD) != 0) {
            throw new IllegalArgumentException("The payload " + payload + " does not fit " + PAYLOAD_BITS + " bits.");
        }
    }
}
