package dev.throng.collections;

import java.util.Objects;

/**
 * What every ring buffer has, whatever its values: a first-in, first-out queue in one array, indexed from either end.
 * Make an {@link IntRing}, {@link LongRing}, {@link FloatRing}, {@link DoubleRing} or {@link ObjectRing}.
 */
public abstract class Ring {
    private static final int MAX_CAPACITY = 1 << 30;

    private final WhenFull whenFull;
    private int capacity;

    // The array's length is a power of two, at least the capacity. Both counters run freely and may wrap: only their
    // low bits and their difference are used. Adding moves one and removing the other.
    int head;
    int tail;

    Ring(int capacity, WhenFull whenFull) {
        this.capacity = checked(capacity);
        this.whenFull = Objects.requireNonNull(whenFull, "whenFull");
    }

    /** Returns the number of values. */
    public final int size() {
        return tail - head;
    }

    /** Says whether there are no values. */
    public final boolean isEmpty() {
        return tail == head;
    }

    /** Says whether the size has reached the capacity. */
    public final boolean isFull() {
        return size() == capacity;
    }

    /** Returns how many values fit. */
    public final int capacity() {
        return capacity;
    }

    /** Raises the capacity to at least this: exactly, unless the ring is one that grows. */
    public final void ensureCapacity(int needed) {
        if (needed > capacity) {
            int size = size();
            int length = lengthFor(checked(needed));
            reallocate(length);
            capacity = whenFull == WhenFull.GROW ? length : needed;
            head = 0;
            tail = size;
        }
    }

    /** Removes every value. */
    public final void clear() {
        dropOldest(size());
    }

    /** Removes the {@code count} oldest values, of which there must be at least as many. */
    public final void dropOldest(int count) {
        forget(head, Objects.checkIndex(count, size() + 1));
        head += count;
    }

    /** Removes the {@code count} newest values, of which there must be at least as many: a rewind. */
    public final void dropNewest(int count) {
        forget(tail - count, Objects.checkIndex(count, size() + 1));
        tail -= count;
    }

    /** Moves the values to the start of a new array of this length. */
    abstract void reallocate(int length);

    /** Lets go of values that are about to be removed. Only references need it. */
    void forget(int from, int count) {}

    /** Frees a place in a full ring, unless it refuses. */
    final boolean makeRoom() {
        if (whenFull == WhenFull.OVERWRITE) {
            forget(head++, 1);
        } else if (whenFull == WhenFull.GROW) {
            ensureCapacity(capacity + 1);
        }
        return whenFull != WhenFull.REFUSE;
    }

    final int arrayLength() {
        return lengthFor(capacity);
    }

    /** Copies the values, oldest first, from the ring's array to the start of another of its type. */
    final <A> A unroll(A from, A to) {
        int first = head & (arrayLength() - 1);
        int beforeWrap = Math.min(size(), arrayLength() - first);
        System.arraycopy(from, first, to, 0, beforeWrap);
        System.arraycopy(from, 0, to, beforeWrap, size() - beforeWrap);
        return to;
    }

    final int fromOldest(int index) {
        return head + Objects.checkIndex(index, size());
    }

    final int fromNewest(int index) {
        return tail - 1 - Objects.checkIndex(index, size());
    }

    final void checkNotEmpty() {
        if (isEmpty()) {
            throw Empty.error("ring");
        }
    }

    private static int lengthFor(int capacity) {
        return Integer.highestOneBit(2 * capacity - 1);
    }

    private static int checked(int capacity) {
        if (capacity < 1 || capacity > MAX_CAPACITY) {
            throw new IllegalArgumentException(
                    "A ring's capacity must be from 1 to " + MAX_CAPACITY + ", but is " + capacity + ".");
        }
        return capacity;
    }
}
