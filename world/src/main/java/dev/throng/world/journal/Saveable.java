package dev.throng.world.journal;

import dev.throng.world.save.RecordBuffer;
import dev.throng.world.state.State;

/** What {@link WorldState} needs of a world, beyond what users do. */
public interface Saveable {
    /** Runs a fence, and writes a whole record. */
    void writeAll(RecordBuffer into);

    /** Replaces the state. */
    void takeOn(State state);
}
