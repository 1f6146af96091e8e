package dev.throng.world.save;

/** A running world as a source of records. It may be used only during the calls that the world makes to its holder. */
public interface Changes {
    /** Returns the world's revision. */
    long revision();

    /** Returns the number of the world's last tick. */
    long tick();

    /**
     * Fills a buffer with what has changed since this was last called. It writes the whole state if changes cannot say
     * it: the first time in a new world, and after a component's layout was converted.
     *
     * @return whether anything has changed but the clock and the revision
     */
    boolean writeChanges(RecordBuffer into);

    /** Fills a buffer with the whole state. It has no effect on {@link #writeChanges}. */
    void writeAll(RecordBuffer into);
}
