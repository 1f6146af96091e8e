package dev.throng.collections;

import java.util.Arrays;

/** A ring buffer of {@code $type$} values. */
public final class $Type$Ring extends Ring {
    private $type$[] values;

    /** Makes an empty ring that holds exactly {@code capacity} values before it is full. */
    public $Type$Ring(int capacity, WhenFull whenFull) {
        super(capacity, whenFull);
        values = new $type$[arrayLength()];
    }

    /** Adds a value as the newest. Returns false if the ring is full and refuses it. */
    public boolean add($type$ value) {
        if (isFull() && !makeRoom()) {
            return false;
        }
        values[tail++ & (values.length - 1)] = value;
        return true;
    }

    /** Returns a value counted from the oldest, which is 0. */
    public $type$ oldest(int index) {
        return at(fromOldest(index));
    }

    /** Returns a value counted from the newest, which is 0. */
    public $type$ newest(int index) {
        return at(fromNewest(index));
    }

    /** Removes the oldest value and returns it. */
    public $type$ removeOldest() {
        checkNotEmpty();
        return at(head++);
    }

    /** Removes the newest value and returns it. */
    public $type$ removeNewest() {
        checkNotEmpty();
        return at(--tail);
    }

    /** Says whether the newest values are these, in this order: an input combo. */
    public boolean endsWith($type$[] sequence) {
        if (sequence.length > size()) {
            return false;
        }
        for (int i = 0; i < sequence.length; i++) {
            if ($Boxed$.compare(at(tail - sequence.length + i), sequence[i]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the values in a new array, oldest first. */
    public $type$[] toArray() {
        return unroll(values, new $type$[size()]);
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }

    @Override
    void reallocate(int length) {
        values = unroll(values, new $type$[length]);
    }

    private $type$ at(int counter) {
        return values[counter & (values.length - 1)];
    }
}
