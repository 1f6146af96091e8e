package dev.throng.collections;

/** What a {@link Ring} does with a value that it has no room for. */
public enum WhenFull {
    /** Drops the oldest value: a history. */
    OVERWRITE,
    /** Stays as it is, and {@code add} returns false: a bounded queue. */
    REFUSE,
    /** At least doubles its capacity: an unbounded queue. */
    GROW
}
