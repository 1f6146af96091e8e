package dev.throng.world;

import dev.throng.world.engine.Factories;

/**
 * A buffer for the whole state of a world, for rewinding and rollback. Filling it again reuses its memory. It does not
 * hold the values of transient components.
 */
public interface Snapshot {
    /** Returns an empty buffer for {@link World#snapshot(Snapshot)}. */
    static Snapshot create() {
        return Factories.snapshot();
    }

    /** Returns the number of the last tick before it was taken. */
    long tick();

    /** Returns the number of entities in it. */
    int entityCount();
}
