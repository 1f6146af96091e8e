package dev.throng.cluster.zone;

import static java.util.Objects.requireNonNull;

import dev.throng.world.SaveException;
import dev.throng.world.save.Changes;
import dev.throng.world.save.Journal;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import dev.throng.world.save.WorldStore;
import org.jspecify.annotations.Nullable;

/**
 * A zone's store, which takes no record once a step has thrown. Closing a world saves what was done since its last tick,
 * and that could be half of a crossing.
 */
final class WholeStepStore implements WorldStore {
    private final WorldStore store;
    private volatile boolean broken;

    WholeStepStore(WorldStore store) {
        this.store = store;
    }

    void noteBrokenStep() {
        broken = true;
    }

    @Override
    public Journal open() {
        Journal journal = store.open();
        return new Journal() {
            private @Nullable Listener listener;

            @Override
            public @Nullable WorldState recovered() {
                return journal.recovered();
            }

            @Override
            public void start(Changes changes, Listener listener) {
                this.listener = listener;
                journal.start(changes, listener);
            }

            @Override
            public void fence(boolean awaited) {
                if (broken) {
                    journal.awaitDurable();
                    SaveException refusal = new SaveException("The zone failed in a step, which is not saved.");
                    requireNonNull(listener).failed(refusal);
                    throw refusal;
                }
                journal.fence(awaited);
            }

            @Override
            public boolean skipsFences() {
                return journal.skipsFences();
            }

            /** These are fences from before any broken step. */
            @Override
            public void append(RecordBuffer record, long revision, long tick) {
                journal.append(record, revision, tick);
            }

            @Override
            public void awaitDurable() {
                journal.awaitDurable();
            }

            @Override
            public void close() {
                journal.close();
            }
        };
    }

    @Override
    public String toString() {
        return store.toString();
    }
}
