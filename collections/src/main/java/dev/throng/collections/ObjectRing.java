package dev.throng.collections;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A ring buffer of objects, which keeps no reference to one that has left it.
 *
 * @param <T> the type of the values, which are never null
 */
public final class ObjectRing<T> extends Ring {
    private @Nullable Object[] values;

    /** Makes an empty ring that holds exactly {@code capacity} values before it is full. */
    public ObjectRing(int capacity, WhenFull whenFull) {
        super(capacity, whenFull);
        values = new Object[arrayLength()];
    }

    /** Adds a value as the newest. Returns false if the ring is full and refuses it. */
    public boolean add(T value) {
        Objects.requireNonNull(value, "A ring cannot hold null.");
        if (isFull() && !makeRoom()) {
            return false;
        }
        values[tail++ & (values.length - 1)] = value;
        return true;
    }

    /** Returns a value counted from the oldest, which is 0. */
    public T oldest(int index) {
        return at(fromOldest(index));
    }

    /** Returns a value counted from the newest, which is 0. */
    public T newest(int index) {
        return at(fromNewest(index));
    }

    /** Removes the oldest value and returns it. */
    public T removeOldest() {
        checkNotEmpty();
        T value = at(head);
        dropOldest(1);
        return value;
    }

    /** Removes the newest value and returns it. */
    public T removeNewest() {
        checkNotEmpty();
        T value = at(tail - 1);
        dropNewest(1);
        return value;
    }

    /** Returns the values in a new list, oldest first. */
    public List<T> toList() {
        List<T> list = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            list.add(oldest(i));
        }
        return list;
    }

    @Override
    public String toString() {
        return toList().toString();
    }

    @Override
    void reallocate(int length) {
        values = unroll(values, new Object[length]);
    }

    @Override
    void forget(int from, int count) {
        for (int i = 0; i < count; i++) {
            values[(from + i) & (values.length - 1)] = null;
        }
    }

    @SuppressWarnings("unchecked") // Only add(T) stores values.
    private T at(int counter) {
        return (T) Objects.requireNonNull(values[counter & (values.length - 1)]);
    }
}
