package dev.throng.world;

import java.util.List;

/**
 * A window of 64 rows of a table, for raw loops. It has nothing to do with a cluster of machines.
 *
 * <p>Bit {@code i} of each mask stands for slot {@code i}. The cluster is valid only during the call that receives it.
 * A misuse throws, and changes nothing. During that call, other threads may write different slots of it.
 *
 * <p>The columns of a component that is not in tables are a copy, whose changed cells are written back when the call
 * returns. Until then, an accessor or an index does not see the cluster's writes, nor the cluster an accessor's.
 *
 * <pre>{@code
 * float[] x = cluster.write(Position_.X);
 * int at = cluster.offset(Position_.TYPE);
 * for (long left = cluster.matched(); left != 0; left &= left - 1) {
 *     x[at + Long.numberOfTrailingZeros(left)] += 1;
 * }
 * }</pre>
 */
public interface Cluster {
    /** The number of slots. */
    int SIZE = 64;

    /** The mask of all slots. */
    long FULL_MASK = -1L;

    /** Returns the number of slots that hold an entity. They are the first ones. */
    int count();

    /** Says whether every slot holds an entity. */
    default boolean isFull() {
        return count() == SIZE;
    }

    /** Returns the slots that hold an entity. */
    long occupied();

    /** Returns the slots whose entities the query matches. */
    long matched();

    /** Returns the slots whose entities have the component, enabled or not. */
    long present(ComponentType<?> type);

    /** Returns the slots whose entities have the component, enabled: those in which queries see it. */
    long enabled(ComponentType<?> type);

    /** Returns the entity in a slot. */
    long entity(int slot);

    /** Returns a number for its table, which no other table of the world has now. */
    int tableId();

    /** Returns its position in its table, from 0. */
    int id();

    /** Returns the realm of its entities. */
    int realm();

    /**
     * Fills a box with the exact bounds of the cluster's members of the world's first space, as they are now, and returns
     * it. It is empty if there is no space or no member, and infinite in z for a 2D space. A system must declare that it
     * reads the components that give positions and sizes.
     */
    default Bounds bounds(Bounds into) {
        return bounds("", into);
    }

    /** As {@link #bounds(Bounds)}, in the space of that name. */
    Bounds bounds(String space, Bounds into);

    /** Returns where slot 0 lies in the columns of a component. */
    int offset(ComponentType<?> type);

    /** Returns a field's column, to read from its {@link #offset}. Do not write to it, or keep it. */
    <A> A read(Field<A> field);

    /** Returns a field's column, to read and write from its {@link #offset}. Do not keep it. */
    <A> A write(Field<A> field);

    /** Returns one slot's component as a whole. */
    <R> R get(int slot, ComponentType<R> type);

    /** Overwrites one slot's component as a whole. */
    <R> void set(int slot, ComponentType<R> type, R value);

    /** Returns one slot's field that is integral, a boolean, an enum's position, flags or an entity. */
    long getLong(int slot, Field<?> field);

    /** Sets what {@link #getLong} returns. */
    void setLong(int slot, Field<?> field, long value);

    /** Returns one slot's {@code float} or {@code double} field. */
    double getDouble(int slot, Field<?> field);

    /** Sets what {@link #getDouble} returns. */
    void setDouble(int slot, Field<?> field, double value);

    /** Sets a field in many slots: the lowest slot of the mask takes the first value, and so on. */
    <A> void setAll(long mask, Field<A> field, A values);

    /** Overwrites a component in many slots: the lowest slot of the mask takes the first value, and so on. */
    <R> void setAll(long mask, ComponentType<R> type, List<R> values);
}
