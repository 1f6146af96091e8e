package dev.throng.collections;

import dev.throng.collections.embed.HandleTable;
import java.util.Objects;

/**
 * A free list with generations. A handle is a {@code long}: the generation above, the index of its slot below, and
 * never {@link #NONE}. Once released, a handle is dead for good, because a slot whose generation would wrap is retired.
 *
 * <p>Each live handle carries a payload of {@value #PAYLOAD_BITS} bits. The slot released last is reused first. An entity
 * is such a handle, so the static methods serve entities too.
 */
public final class Handles {
    /** The value that is never a handle. */
    public static final long NONE = HandleTable.NONE;

    /** The width of a payload. */
    public static final int PAYLOAD_BITS = HandleTable.PAYLOAD_BITS;

    /** How many handles a slot gives out before it is retired. */
    public static final int MAX_GENERATION = HandleTable.MAX_GENERATION;

    /** The most slots that there can be. */
    public static final int MAX_SLOTS = HandleTable.MAX_SLOTS;

    private final HandleTable table = new HandleTable();

    /** Makes an empty list. */
    public Handles() {}

    /** Returns the slot of a handle. */
    public static int index(long handle) {
        return HandleTable.index(handle);
    }

    /** Returns the generation of a handle, counted from 1. */
    public static int generation(long handle) {
        return HandleTable.generation(handle);
    }

    /** Writes a handle as index and generation: {@code 412v3}. */
    public static String toString(long handle) {
        return HandleTable.toString(handle);
    }

    /** Returns a new handle that carries the payload. */
    public long acquire(long payload) {
        return table.acquire(payload);
    }

    /** Frees the handle's slot, and says whether the handle was live. */
    public boolean release(long handle) {
        return table.release(handle);
    }

    /** Says whether the handle is live. */
    public boolean contains(long handle) {
        return table.contains(handle);
    }

    /** Returns the handle's payload, or -1 unless the handle is live. */
    public long payload(long handle) {
        return table.payload(handle);
    }

    /** Replaces the payload of a handle, which must be live. */
    public void setPayload(long handle, long payload) {
        if (!contains(handle)) {
            throw new IllegalArgumentException(
                    "The handle " + toString(handle) + " is not live, so it has no payload to set. Check contains.");
        }
        table.setPayloadAt(index(handle), payload);
    }

    /** Returns the number of live handles. */
    public int size() {
        return table.size();
    }

    /** Returns one more than the highest index ever given out. */
    public int slotCount() {
        return table.slotCount();
    }

    /** Returns the live handle in a slot below {@link #slotCount}, or {@link #NONE} if the slot is free. */
    public long handleAt(int index) {
        return table.handleAt(Objects.checkIndex(index, slotCount()));
    }

    /** Allocates at least this many slots. */
    public void ensureCapacity(int capacity) {
        table.ensureCapacity(capacity);
    }

    /** Becomes an exact copy of another list, which includes the handles that it will give out next. */
    public void copyFrom(Handles other) {
        table.copyFrom(other.table);
    }
}
