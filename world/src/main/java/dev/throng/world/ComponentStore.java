package dev.throng.world;

import dev.throng.collections.IntList;
import dev.throng.world.engine.Factories;
import dev.throng.world.runtime.ComponentAccess;

/**
 * One component's values by {@code int} key, with no world. {@code Position_.in(store)} gives a typed accessor.
 *
 * <p>A dense store's keys run from 0 to below its capacity, and its memory follows the highest key. A sparse store takes
 * any key, and its memory follows the number of keys. A dense store of a tag is one bit a key.
 *
 * @param <R> what stands for a whole value
 */
public interface ComponentStore<R> {
    /** Makes a dense store that grows, for keys below {@link Entities#MAX_ENTITIES}. */
    static <R> ComponentStore<R> dense(ComponentType<R> type) {
        return Factories.componentStore(type, false);
    }

    /** Makes a dense store for the keys below a capacity, and allocates it. */
    static <R> ComponentStore<R> dense(ComponentType<R> type, int capacity) {
        return Factories.componentStore(type, false, capacity);
    }

    /** Makes a sparse store that grows. */
    static <R> ComponentStore<R> sparse(ComponentType<R> type) {
        return Factories.componentStore(type, true);
    }

    /** Makes a sparse store for up to this many keys, and allocates it. */
    static <R> ComponentStore<R> sparse(ComponentType<R> type, int capacity) {
        return Factories.componentStore(type, true, capacity);
    }

    /** Adds a value, and returns true; or leaves the one that is there alone, and returns false. */
    boolean add(int key, R value);

    /** Adds a value or overwrites it. */
    void set(int key, R value);

    /** Returns a copy of a value, which must be there. */
    R get(int key);

    /** Says whether the key has a value. */
    boolean has(int key);

    /** Removes a value, and says whether it was there. */
    boolean remove(int key);

    /** Returns the number of keys with a value. */
    int count();

    /** Removes every value. */
    void clear();

    /** Replaces the list's content with the keys, and returns it. A dense store gives them in rising order. */
    IntList keys(IntList into);

    /** Returns the operations that generated accessors wrap. They take a key in place of an entity. */
    ComponentAccess access();
}
