package dev.throng.world.save;

import dev.throng.world.SaveException;
import org.jspecify.annotations.Nullable;

/** An open store. One thread at a time calls it. After a failure, each method but close throws {@link SaveException}. */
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

    /**
     * Says whether a fence can pass without a record. The world then keeps such fences in memory, and gives them to {@link
     * #append} if a tick fails or the program ends.
     */
    default boolean skipsFences() {
        return false;
    }

    /** Takes the record that follows the last one taken, and returns when it is durable. */
    default void append(RecordBuffer record, long revision, long tick) {
        throw new UnsupportedOperationException("A journal that skips fences must implement append.");
    }

    /** Waits until every record taken so far is durable. */
    void awaitDurable();

    /** Finishes writing the records that were taken, and lets go of the place. */
    @Override
    void close();
}
