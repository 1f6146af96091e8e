package dev.throng.world;

import dev.throng.collections.LongList;
import org.jspecify.annotations.Nullable;

/**
 * Changes that are staged, to be applied together at a fence. Its reads see its own writes. A singleton is reached with
 * {@link Entity#NONE}. One thread at a time may use it.
 *
 * <p>The handle of a spawn is provisional: it works within this edit, and {@link Outcome#entity} gives the real one.
 *
 * <p>An {@link Action} reads the world as it is. A {@link Transaction} reads the {@link Saving#VERSIONED} components from
 * a snapshot, and asks the world for anything else.
 */
public interface Edit extends Mutations {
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

    /** Returns the way to ask who links to an entity through a {@link Link} field, with this edit's changes in it. */
    Backlinks backlinks(Field<?> link);

    /**
     * Lets a transaction write this component whatever systems have written to it since the transaction began, as a teleport
     * overwrites a position that is always changing. An action needs no such leave.
     */
    void allowOverwrite(ComponentType<?> type);

    /** Drops everything that has been staged so far. Unless more is staged, it ends as {@link Outcome.Status#DISCARDED}. */
    void discard();
}
