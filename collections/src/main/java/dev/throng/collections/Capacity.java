package dev.throng.collections;

/** How far arrays grow, and the limit that they share. */
final class Capacity {
    /** The longest array that every JVM can allocate. */
    static final int MAX = Integer.MAX_VALUE - 8;

    private Capacity() {}

    /** Returns a length of at least {@code needed}, large enough that repeated growth costs constant time a value. */
    static int grown(int length, long needed) {
        return (int) Math.min(MAX, Math.max(checked(needed), Math.max(8, 2L * length)));
    }

    static int checked(long capacity) {
        if (capacity < 0 || capacity > MAX) {
            throw new IllegalArgumentException("A capacity must be from 0 to " + MAX + ", but is " + capacity + ".");
        }
        return (int) capacity;
    }
}
