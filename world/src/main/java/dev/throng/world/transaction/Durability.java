package dev.throng.world.transaction;

import dev.throng.world.save.Journal;

/** What a fence needs of whatever saves the world. */
public interface Durability {
    void start(Journal.Listener listener);

    /**
     * Hears that a revision is complete.
     *
     * @param awaited whether somebody waits for it to be durable
     * @param waits whether to return only then
     */
    void fence(boolean awaited, boolean waits);

    /** Makes the last whole fence durable, whatever has become of the world since. */
    void saveLastFence();

    void close();
}
