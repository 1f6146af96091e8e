package dev.throng.world.persist;

import dev.throng.world.save.RecordBuffer;

/** What {@link WorldState} needs of a world, beyond what users do. */
public interface Saveable {
    /** Runs a fence, and writes a whole record. */
    void writeAll(RecordBuffer into);

    /** Replaces the state. */
    void takeOn(State state);
}
