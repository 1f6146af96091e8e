package dev.throng.world;

/**
 * Changes that wait until the phase ends. They are applied in the order of the systems, and within a system in the
 * order of its entities, whichever workers recorded them. A command on an entity that is dead by then is dropped. So is
 * one that the world refuses, such as a unique value that is taken: see {@link WorldBuilder#onRefusal}.
 *
 * <p>Each component's generated class has forms without garbage, such as {@code Burning_.add(commands, entity, 3f)}.
 */
public interface Commands {
    /**
     * Spawns an entity in the realm of the entity that the call is about, or in a {@link Once} system in realm 0.
     * The handle can be used in commands and
     * stored in entity fields at once. In a parallel system it is provisional, and is replaced wherever the world holds
     * it when the system has run.
     *
     * @throws WorldFullException if the world is at its capacity; in a parallel system, the tick fails instead
     */
    long spawn(Prefab prefab);

    /** As {@link #spawn(Prefab)}, for these components. */
    default long spawn(Record... components) {
        return spawn(Prefab.of(components));
    }

    /** As {@link #spawn(Prefab)}, but in a full world the handle is, or is replaced by, {@link Entity#NONE}. */
    long trySpawn(Prefab prefab);

    /** As {@link #spawn(Prefab)}, in the given realm. */
    long spawnIn(int realm, Prefab prefab);

    /** Destroys an entity and its descendants. */
    void destroy(long entity);

    /** Destroys every entity that the query matches now. */
    void destroyAll(Query query);

    /**
     * Says whether the entity is dead, or the commands before this call will destroy it when the phase ends. In a parallel
     * system it waits for the entities before this one to have been visited, so the answer is that of a serial system.
     */
    boolean isDoomed(long entity);

    /** Adds a component, unless the entity has it by then. */
    Values add(long entity, ComponentType<?> type);

    /** As {@link #add(long, ComponentType)}, from a record. */
    void add(long entity, Record component);

    /** Adds the prefab's components, where they are lacking, to every entity that the query matches now. */
    void addAll(Query query, Prefab components);

    /** Adds a component or overwrites it. An interpolated one is teleported. */
    Values set(long entity, ComponentType<?> type);

    /** As {@link #set(long, ComponentType)}, from a record. */
    void set(long entity, Record component);

    /** Removes a component, if the entity has it by then. */
    void remove(long entity, ComponentType<?> type);

    /** Enables or disables a component, if the entity has it by then. */
    void setEnabled(long entity, ComponentType<?> type, boolean enabled);

    /**
     * Gives a child a parent, or with {@link Entity#NONE} takes it away. A child dies with a parent that
     * dies in this phase. If the parent was dead already, so does a child that is yet to be spawned, and any other stays as it is.
     */
    void setParent(long child, long parent);

    /** Moves an entity and its descendants to another realm, when the tick ends. Their handles stay the same. */
    void moveToRealm(long entity, int realm);

    /**
     * Has an action run at this tick's fence, in the order of commands. If it throws or is refused, it changes nothing and the tick goes on:
     * see {@link WorldBuilder#onRefusal}.
     */
    void submit(Action action);

    /** Says whether any system reads an event. One that none reads is dropped, so a sender may spare itself the work. */
    boolean isHeard(ComponentType<?> event);

    /** Sends an event. */
    Values send(ComponentType<?> event);

    /** As {@link #send(ComponentType)}, from a record. */
    void send(Record event);

    /**
     * Spawns a timer that fires once, at the start of the tick that is this many later. A timer is an entity: give it
     * events with {@link #sendOn}, destroy it to cancel it, and give it a parent to make it die with that parent.
     */
    long afterTicks(int ticks);

    /** As {@link #afterTicks}, in seconds of game time. */
    long afterSeconds(double seconds);

    /** As {@link #afterTicks}, but it fires again and again until it is destroyed. */
    long everyTicks(int ticks);

    /** As {@link #everyTicks}, in seconds, at least 0.0001. It does not drift, and may fire many times in a tick. */
    long everySeconds(double seconds);

    /** Gives a timer an event to send whenever it fires. It holds one of each type. */
    Values sendOn(long timer, ComponentType<?> event);

    /** As {@link #sendOn(long, ComponentType)}, from a record. */
    void sendOn(long timer, Record event);
}
