package dev.throng.world.runtime;

import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import org.jspecify.annotations.Nullable;

/**
 * The operations on one component, by entity. A singleton's value is reached with {@link Entity#NONE}.
 *
 * <p>Generated accessors use places. A place is a {@code long} whose low half is a row of {@link #columns}; it is valid
 * until anything is next spawned, destroyed, added or removed.
 */
public interface ComponentAccess {
    /** Returns the component. */
    ComponentType<?> type();

    /** Says whether the entity is alive and has the component, enabled or not. */
    boolean has(long entity);

    /** Returns the number of entities that have it. */
    int count();

    /** Removes it, and says whether it was there. Not for systems. */
    boolean remove(long entity);

    /** Returns the place of a value, to read. The entity must have the component. */
    long locate(long entity);

    /** Returns the place of a value, to write now. The entity must have the component. */
    long locateForWrite(long entity);

    /**
     * Says whether just one table holds the component, so that finding its columns need not wait for the entity's row.
     * Each generated accessor asks for itself, so that the JIT learns the answer for each component apart.
     */
    default boolean isInOneTable() {
        return false;
    }

    /** As {@link #locate}, and faster while {@link #isInOneTable}. */
    default long locateInOneTable(long entity) {
        return locate(entity);
    }

    /** As {@link #locateForWrite}, and faster while {@link #isInOneTable}. */
    default long locateInOneTableForWrite(long entity) {
        return locateForWrite(entity);
    }

    /**
     * Adds the component and returns its place, or returns -1 if it is there already. The caller must write every
     * column, and then call {@link #finishAdd}. Not for systems.
     */
    long beginAdd(long entity);

    /** Ends what a successful {@link #beginAdd} began, and tells listeners. */
    void finishAdd(long entity);

    /** Returns the columns of a place, in the order of the fields. */
    Object[] columns(long place);

    /** Returns the columns of a place as they were at the start of the tick, for an interpolated component. */
    Object[] previous(long place);

    /** Returns a field that is integral, a boolean (0 or 1), an enum's position, flags or an entity. */
    long getLong(long entity, Field<?> field);

    /** Sets what {@link #getLong} returns. A value that does not fit the field is refused. */
    void setLong(long entity, Field<?> field, long value);

    /** Returns a {@code float} or {@code double} field. */
    double getDouble(long entity, Field<?> field);

    /** Sets what {@link #getDouble} returns. */
    void setDouble(long entity, Field<?> field, double value);

    /** Returns any field as an object: a box, a string, a constant's name, a set of names, or a list's array. */
    @Nullable
    Object getValue(long entity, Field<?> field);

    /** Sets what {@link #getValue} returns. */
    void setValue(long entity, Field<?> field, @Nullable Object value);
}
