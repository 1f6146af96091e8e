package dev.throng.collections;

import java.util.Arrays;

/** How far arrays grow, and the limit that they share. */
final class Capacity {
    /** The longest array that every JVM can allocate. */
    static final int MAX = Integer.MAX_VALUE - 8;

    private Capacity() {}

    /** Returns a length of at least {@code needed}, large enough that repeated growth costs constant time a value. */
    static int grown(int length, long needed) {
        return (int) Math.min(MAX, Math.max(checked(needed), Math.max(8, 2L * length)));
    }

    /** Returns a longer copy of a table by id, with a place for this one. Ids are limited as the slots of handles are. */
    static int[] reach(int[] byId, int id) {
        if (id < 0 || id >= Handles.MAX_SLOTS) {
            throw new IllegalArgumentException(
                    "An id must be from 0 to " + (Handles.MAX_SLOTS - 1) + ", but is " + id + ".");
        }
        return Arrays.copyOf(byId, Math.min(Handles.MAX_SLOTS, grown(byId.length, id + 1L)));
    }

    static int checked(long capacity) {
        if (capacity < 0 || capacity > MAX) {
            throw new IllegalArgumentException("A capacity must be from 0 to " + MAX + ", but is " + capacity + ".");
        }
        return (int) capacity;
    }
}
