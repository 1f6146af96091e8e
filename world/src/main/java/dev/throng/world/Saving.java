package dev.throng.world;

/** Whether a component's values are part of the world's state, and how they are written. */
public enum Saving {
    /** Hashed, kept in snapshots and saved. Systems write it in place. */
    PLAIN,
    /**
     * As {@link #PLAIN}, but only an {@link Action} or a {@link Transaction} can change a value, and any thread can read
     * it through a transaction. It can still be given, with its first values, and taken away like any other.
     */
    VERSIONED,
    /**
     * Neither hashed nor kept in snapshots. It may hold any object, and drawing may write it. A save keeps which entities
     * have it: it comes back zeroed, and is reported as added.
     */
    TRANSIENT
}
