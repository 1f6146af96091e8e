package dev.throng.collections;

import java.util.Arrays;
import java.util.Objects;

/** A growing list of {@code $type$} values in one array. Values are compared as {@link $Boxed$#compare} does. */
public final class $Type$List {
    // Arrays.sort allocates when a longer stretch than this is partly in order.
    private static final int SHORT_RUN = 40;
    private static final $type$[] NO_BUFFER = {};

    private $type$[] values;
    private $type$[] buffer = NO_BUFFER;
    private int size;

    /** Makes an empty list, which allocates when the first value is added. */
    public $Type$List() {
        this(0);
    }

    /** Makes an empty list with room for this many values. */
    public $Type$List(int capacity) {
        values = new $type$[Capacity.checked(capacity)];
    }

    /** Makes a list of these values. */
    public static $Type$List of($type$... values) {
        $Type$List list = new $Type$List(values.length);
        list.addAll(values, 0, values.length);
        return list;
    }

    /** Returns the number of values. */
    public int size() {
        return size;
    }

    /** Says whether there are no values. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns the value at an index. */
    public $type$ get(int index) {
        return values[Objects.checkIndex(index, size)];
    }

    /** Replaces the value at an index. */
    public void set(int index, $type$ value) {
        values[Objects.checkIndex(index, size)] = value;
    }

    /** Appends a value. */
    public void add($type$ value) {
        int index = size;
        if (index == values.length) {
            grow(index + 1L);
        }
        values[index] = value;
        size = index + 1;
    }

    /** Appends the values of a list, which may be this one. */
    public void addAll($Type$List other) {
        addAll(other.values, 0, other.size);
    }

    /** Appends {@code count} values of an array, starting at {@code from}. */
    public void addAll($type$[] source, int from, int count) {
        Objects.checkFromIndexSize(from, count, source.length);
        if (count > values.length - size) {
            grow((long) size + count);
        }
        System.arraycopy(source, from, values, size, count);
        size += count;
    }

    /** Inserts a value at an index from 0 to the size, and moves the later ones up. */
    public void insert(int index, $type$ value) {
        Objects.checkIndex(index, size + 1);
        add(value);
        System.arraycopy(values, index, values, index + 1, size - 1 - index);
        values[index] = value;
    }

    /** Returns the last value. */
    public $type$ last() {
        if (size == 0) {
            throw Empty.error("list");
        }
        return values[size - 1];
    }

    /** Removes the last value and returns it. */
    public $type$ removeLast() {
        $type$ value = last();
        size--;
        return value;
    }

    /** Removes the value at an index and returns it. The later values move down. */
    public $type$ removeAt(int index) {
        $type$ value = get(index);
        System.arraycopy(values, index + 1, values, index, --size - index);
        return value;
    }

    /** Removes the value at an index in constant time and returns it. The last value takes its place. */
    public $type$ swapRemove(int index) {
        $type$ value = get(index);
        values[index] = values[--size];
        return value;
    }

    /** Returns the first index of a value, or -1. */
    public int indexOf($type$ value) {
        for (int i = 0; i < size; i++) {
            if ($Boxed$.compare(values[i], value) == 0) {
                return i;
            }
        }
        return -1;
    }

    /** Says whether the value is in the list. */
    public boolean contains($type$ value) {
        return indexOf(value) >= 0;
    }

    /** Removes every value and keeps the capacity. */
    public void clear() {
        size = 0;
    }

    /** Keeps only the first {@code size} values, of which there must be at least as many. */
    public void truncate(int size) {
        this.size = Objects.checkIndex(size, this.size + 1);
    }

    /** Sets the size, by dropping the last values or by appending copies of {@code filler}. */
    public void resize(int size, $type$ filler) {
        ensureCapacity(Capacity.checked(size));
        if (size > this.size) {
            Arrays.fill(values, this.size, size, filler);
        }
        this.size = size;
    }

    /** Sorts the values, lowest first. A long list keeps a buffer of half its capacity for this, until it is trimmed. */
    public void sort() {
        sort(0, size);
    }

    /** Reverses the order of the values. */
    public void reverse() {
        for (int low = 0, high = size - 1; low < high; low++, high--) {
            $type$ value = values[low];
            values[low] = values[high];
            values[high] = value;
        }
    }

    /** Returns how many values fit before the list allocates. */
    public int capacity() {
        return values.length;
    }

    /** Makes room for at least this many values. */
    public void ensureCapacity(int capacity) {
        if (capacity > values.length) {
            grow(capacity);
        }
    }

    /** Gives back unused capacity. */
    public void trim() {
        buffer = NO_BUFFER;
        if (size < values.length) {
            values = toArray();
        }
    }

    /** Replaces the values with those of another list. */
    public void copyFrom($Type$List other) {
        ensureCapacity(other.size);
        System.arraycopy(other.values, 0, values, 0, other.size);
        size = other.size;
    }

    /** Returns the values in a new array. */
    public $type$[] toArray() {
        return Arrays.copyOf(values, size);
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }

    private void sort(int from, int to) {
        if (to - from <= SHORT_RUN) {
            Arrays.sort(values, from, to);
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        if ($Boxed$.compare(values[middle - 1], values[middle]) > 0) {
            merge(from, middle, to);
        }
    }

    private void merge(int from, int middle, int to) {
        if (buffer.length < values.length / 2) {
            buffer = new $type$[values.length / 2];
        }
        int count = middle - from;
        System.arraycopy(values, from, buffer, 0, count);
        int left = 0;
        while (left < count && middle < to) {
            values[from++] = $Boxed$.compare(buffer[left], values[middle]) <= 0 ? buffer[left++] : values[middle++];
        }
        System.arraycopy(buffer, left, values, from, count - left);
    }

    private void grow(long needed) {
        values = Arrays.copyOf(values, Capacity.grown(values.length, needed));
    }
}
