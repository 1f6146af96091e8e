package dev.throng.world;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.runtime.ComponentAccess;
import java.util.List;
import java.util.function.Consumer;

/**
 * The entities of a {@link World} and their components, for use between ticks. Changes take effect at once.
 *
 * <p>Unless a method says otherwise, a dead entity is an {@link IllegalArgumentException}. The forms that take or return
 * records are conveniences: a {@link Prefab} and a generated accessor, {@code Position_.in(world)}, make no garbage.
 */
public interface Entities extends Mutations {
    /** The most entities that a world can hold. */
    int MAX_ENTITIES = Handles.MAX_SLOTS;

    /** Spawns many entities, all or none, and appends their handles to the list. */
    void spawnMany(Prefab prefab, int count, LongList handles);

    /** Spawns many entities, all or none, and passes their clusters to be filled. The new ones are the matched slots. */
    void spawnMany(Prefab prefab, int count, Consumer<Cluster> fill);

    /** Allocates room for this many more entities like the prefab. */
    void reserve(Prefab prefab, int count);

    /** Destroys an entity and its descendants. Returns false if it was dead already. */
    @Override
    boolean destroy(long entity);

    /** Destroys every entity. */
    void clear();

    /** Says whether the entity exists. */
    boolean isAlive(long entity);

    /** Returns the number of entities. */
    int entityCount();

    /** As {@link #add(long, Record)}, zeroed. */
    boolean add(long entity, ComponentType<?> type);

    /** Returns a copy of a component, which the entity must have. */
    <R> R get(long entity, ComponentType<R> type);

    /** Says whether the entity is alive and has the component, enabled or not. */
    boolean has(long entity, ComponentType<?> type);

    /** Returns the number of entities that have the component, enabled or not. */
    int count(ComponentType<?> type);

    /** Says whether the entity is alive and has the component, enabled. */
    boolean isEnabled(long entity, ComponentType<?> type);

    /** Returns the types of an entity's components, by name. */
    List<ComponentType<?>> typesOf(long entity);

    /**
     * Returns the components, singletons and events that the world has met, by name. One that came from a save, and that
     * the program has not used, is there as the save describes it, with maps for values.
     */
    List<ComponentType<?>> types();

    /** Returns the operations on one component, which generated accessors wrap. */
    ComponentAccess access(ComponentType<?> type);

    /** Returns the query for a spec. Equal specs share one query. */
    Query query(QuerySpec spec);

    /** Returns the index of an {@link Indexed} field. */
    ValueIndex index(Field<?> field);

    /** Returns the way to ask who links to an entity through a {@link Link} field. It can be kept. */
    Backlinks backlinks(Field<?> link);

    /** Returns parents and children. */
    Hierarchy hierarchy();

    /** Returns the realms. */
    Realms realms();

    /** Returns the most entities that the world may hold: {@link #MAX_ENTITIES}, unless it is bounded. */
    int capacity();

    /** Bounds the world to a capacity, no less than its number of entities, and allocates it. Handles stay valid. */
    void resize(int capacity);

    /** Gives back the memory that an unbounded world is not using, but for 8 bytes for each slot ever used. */
    void trim();
}
