package dev.throng.world;

import dev.throng.collections.LongList;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are staged, to be applied together at a fence. Its reads see its own writes. A singleton is reached with
 * {@link Entity#NONE}. One thread at a time may use it.
 *
 * <p>An {@link Action} reads the world as it is. A {@link Transaction} reads the {@link Saving#VERSIONED} components from
 * a snapshot, and asks the world for anything else.
 */
public interface Edit {
    /** Says whether the entity exists. */
    boolean isAlive(long entity);

    /** Says whether the entity is alive and has the component, enabled. */
    boolean isEnabled(long entity, ComponentType<?> type);

    /** Returns the parent of an entity that is alive, or {@link Entity#NONE}. */
    long parent(long entity);

    /** Replaces the list's content with the children of an entity that is alive, in order, and returns it. */
    LongList children(long entity, LongList into);

    /** Returns the realm of an entity that is alive. */
    int realm(long entity);

    /** Says whether the entity is alive and has the component. */
    boolean has(long entity, ComponentType<?> type);

    /** Returns a copy of a component, which the entity must have. */
    <R> R get(long entity, ComponentType<R> type);

    /** Returns a field that is integral, a boolean (0 or 1), an enum's position, flags or an entity. */
    long getLong(long entity, Field<?> field);

    /** Returns a {@code float} or {@code double} field. */
    double getDouble(long entity, Field<?> field);

    /** Returns any field as an object: a box, a string, a constant's name, a set of names, or a list's array. */
    @Nullable
    Object getValue(long entity, Field<?> field);

    /** Collects the entities that have a component, by index, and then those that this edit has spawned. */
    LongList holders(ComponentType<?> type, LongList into);

    /** Returns the index of an {@link Indexed} field, with this edit's changes in it. */
    ValueIndex index(Field<?> field);

    /** Adds a component or overwrites it. An interpolated one is teleported. */
    void set(long entity, Record component);

    /** As {@link #set(long, Record)}, for any type. */
    <R> void set(long entity, ComponentType<R> type, R value);

    /** Sets what {@link #getLong} returns, in a component that the entity has. */
    void setLong(long entity, Field<?> field, long value);

    /** Sets what {@link #getDouble} returns, in a component that the entity has. */
    void setDouble(long entity, Field<?> field, double value);

    /** Sets any field from an object: a box, a string, a constant or its name, a set of those, or a list's array. */
    void setValue(long entity, Field<?> field, @Nullable Object value);

    /** Removes a component, if the entity has it. */
    void remove(long entity, ComponentType<?> type);

    /** Enables or disables a component, if the entity has it. */
    void setEnabled(long entity, ComponentType<?> type, boolean enabled);

    /**
     * Spawns an entity in a realm. The handle is provisional: it works within this edit, in entity fields too, and {@link
     * Outcome#entity} gives the real one.
     */
    long spawnIn(int realm, Prefab prefab);

    /** As {@link #spawnIn}, in realm 0. */
    default long spawn(Prefab prefab) {
        return spawnIn(0, prefab);
    }

    /** As {@link #spawn(Prefab)}, for these components. */
    default long spawn(Record... components) {
        return spawn(Prefab.of(components));
    }

    /** Destroys an entity and its descendants. */
    void destroy(long entity);

    /** Gives a child a parent, or with {@link Entity#NONE} takes it away. */
    void setParent(long child, long parent);

    /** Moves an entity and its descendants to another realm. */
    void moveToRealm(long entity, int realm);

    /** Sends an event. */
    void send(Record event);

    /** As {@link #send(Record)}, for any type. */
    <R> void send(ComponentType<R> type, R event);

    /**
     * Lets a transaction write this component whatever systems have written to it since the transaction began, as a teleport
     * overwrites a position that is always changing. An action needs no such leave.
     */
    void allowOverwrite(ComponentType<?> type);

    /** Drops everything that has been staged so far. Unless more is staged, it ends as {@link Outcome.Status#DISCARDED}. */
    void discard();
}
