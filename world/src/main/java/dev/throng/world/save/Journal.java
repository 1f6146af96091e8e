package dev.throng.world.save;

import dev.throng.world.SaveException;
import org.jspecify.annotations.Nullable;

/** An open store. The world calls it on its own thread. After a failure, each method but close throws {@link SaveException}. */
public interface Journal extends AutoCloseable {
    /** Hears how far the world is durable, on any thread. */
    interface Listener {
        /** Everything up to this revision will survive a crash. */
        void durable(long revision, long tick);

        /** Nothing more will become durable. */
        void failed(SaveException cause);
    }

    /** Hands over the last saved state, or null if the store is new. It is called once, first. */
    @Nullable
    WorldState recovered();

    /** Gives it the world to save. */
    void start(Changes changes, Listener listener);

    /**
     * Hears that a revision is complete, and takes a record if one is due. It may wait for a slow disk.
     *
     * @param awaited whether somebody waits for this revision, which makes a record due
     */
    void fence(boolean awaited);

    /** Waits until every record taken so far is durable. */
    void awaitDurable();

    /** Finishes writing the records that were taken, and lets go of the place. */
    @Override
    void close();
}
