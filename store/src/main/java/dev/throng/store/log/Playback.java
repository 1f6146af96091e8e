package dev.throng.store.log;

import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;

/** A state that moves forward through a medium's records. */
public final class Playback {
    public final WorldState state = WorldState.empty();
    private final Medium.Reader reader;
    private final RecordBuffer record = RecordBuffer.create();
    private Stamp stamp;
    private long logBytes;
    private final long checkpointBytes;

    public Playback(Medium.Reader reader, long checkpoint) {
        this.reader = reader;
        stamp = reader.seek(checkpoint, record);
        checkpointBytes = record.size();
        apply(stamp);
    }

    /** Returns the last record that was applied. */
    public Stamp stamp() {
        return stamp;
    }

    /** Applies the next record, unless there is none or it is of a later tick. */
    public boolean advance(long lastTick) {
        Stamp next = reader.next(record);
        if (next == null || next.tick() > lastTick) {
            return false;
        }
        apply(next);
        stamp = next;
        logBytes += record.size();
        return true;
    }

    private void apply(Stamp expected) {
        try {
            state.apply(record);
            if (state.revision() != expected.revision() || state.tick() != expected.tick()) {
                throw new SaveException("It holds revision " + state.revision() + ", but is stamped " + expected + ".");
            }
        } catch (SaveException e) {
            throw asDamage(reader, e);
        }
    }

    /** Reports a state that makes no sense as damage. A heap that is too small is no damage. */
    public static SaveException asDamage(Medium.Reader reader, SaveException failure) {
        return failure.getCause() instanceof OutOfMemoryError ? failure : reader.damage(failure);
    }

    long logBytes() {
        return logBytes;
    }

    long checkpointBytes() {
        return checkpointBytes;
    }
}
