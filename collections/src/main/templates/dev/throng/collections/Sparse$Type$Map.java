package dev.throng.collections;

/** A {@link SparseSet} with a {@code $type$} value for each id, packed in the same order. */
public final class Sparse$Type$Map {
    private final SparseSet ids;
    private final $Type$List values;

    /** Makes an empty map. */
    public Sparse$Type$Map() {
        this(0);
    }

    /** Makes an empty map with room for all the ids below this one. */
    public Sparse$Type$Map(int capacity) {
        ids = new SparseSet(capacity);
        values = new $Type$List(capacity);
    }

    /** Returns the number of entries. */
    public int size() {
        return ids.size();
    }

    /** Says whether there are no entries. */
    public boolean isEmpty() {
        return ids.isEmpty();
    }

    /** Says whether an id has a value. */
    public boolean containsKey(int id) {
        return ids.contains(id);
    }

    /** Returns the id's value, or {@code ifAbsent}. */
    public $type$ get(int id, $type$ ifAbsent) {
        int index = ids.indexOf(id);
        return index < 0 ? ifAbsent : values.get(index);
    }

    /** Gives the id a value, in place of any that it had. */
    public void put(int id, $type$ value) {
        if (ids.add(id)) {
            values.add(value);
        } else {
            values.set(ids.indexOf(id), value);
        }
    }

    /** Removes the id's entry, and says whether it had one. The last entry takes its place. */
    public boolean remove(int id) {
        int index = ids.indexOf(id);
        if (index >= 0) {
            values.swapRemove(index);
        }
        return ids.remove(id);
    }

    /** Returns the id of the entry at an index below the size. */
    public int keyAt(int index) {
        return ids.get(index);
    }

    /** Returns the value of the entry at an index below the size. */
    public $type$ valueAt(int index) {
        return values.get(index);
    }

    /** Replaces the value of the entry at an index below the size. */
    public void setValueAt(int index, $type$ value) {
        values.set(index, value);
    }

    /** Removes every entry, in constant time. */
    public void clear() {
        ids.clear();
        values.clear();
    }
}
