package dev.throng.collections;

import java.util.Arrays;
import java.util.Objects;

/**
 * A set of ids that adds, removes, tests and clears in constant time, and keeps them packed for iteration. They stay in
 * the order added, except that removing one moves the last into its place: to remove while iterating, go backward.
 *
 * <p>It takes 4 bytes for every id up to the highest, so ids should be small, as indexes are. To keep a value for each,
 * use {@link SparseIntMap} or its kin.
 */
public final class SparseSet {
    /** The highest id. */
    public static final int MAX_ID = Handles.MAX_SLOTS - 1;

    // An id's index counts only if it is below the size and the packed ids agree, so stale ones need no clearing.
    private int[] indexes = new int[0];
    private int[] ids = new int[0];
    private int size;

    /** Makes an empty set. */
    public SparseSet() {}

    /** Makes an empty set with room for all the ids below this one. */
    public SparseSet(int capacity) {
        if (Capacity.checked(capacity) > 0) {
            indexes = Capacity.reach(indexes, capacity - 1);
            ids = new int[capacity];
        }
    }

    /** Returns the number of ids. */
    public int size() {
        return size;
    }

    /** Says whether there are no ids. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns the id at an index below the size. */
    public int get(int index) {
        return ids[Objects.checkIndex(index, size)];
    }

    /** Returns the index of an id, or -1. */
    public int indexOf(int id) {
        if (id < 0 || id >= indexes.length) {
            return -1;
        }
        int index = indexes[id];
        return index < size && ids[index] == id ? index : -1;
    }

    /** Says whether an id is in the set. */
    public boolean contains(int id) {
        return indexOf(id) >= 0;
    }

    /** Adds an id as the last, and says whether it was absent. */
    public boolean add(int id) {
        if (contains(id)) {
            return false;
        }
        if (id < 0 || id >= indexes.length) {
            indexes = Capacity.reach(indexes, id);
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, Capacity.grown(size, size + 1L));
        }
        indexes[id] = size;
        ids[size++] = id;
        return true;
    }

    /** Removes an id, and says whether it was present. */
    public boolean remove(int id) {
        int index = indexOf(id);
        if (index < 0) {
            return false;
        }
        int last = ids[--size];
        ids[index] = last;
        indexes[last] = index;
        return true;
    }

    /** Removes every id, in constant time. */
    public void clear() {
        size = 0;
    }

    /** Returns the ids in a new array, in their order. */
    public int[] toArray() {
        return Arrays.copyOf(ids, size);
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
