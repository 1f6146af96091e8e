package dev.throng.world;

/** Whether a component's values are part of the world's state. */
public enum Saving {
    /** Hashed, and kept in snapshots. */
    PLAIN,
    /** Neither hashed nor kept in snapshots. It may hold any object, and drawing may write it. */
    TRANSIENT
}
