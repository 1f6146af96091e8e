package dev.throng.collections;

/** What a {@link Ring} does with a value that it has no room for. */
public enum WhenFull {
    /** Drops the oldest value: a history. */
    OVERWRITE,
    /** Stays as it is, and {@code add} returns false: a bounded queue. */
    REFUSE,
    /** Raises its capacity to the next power of two: an unbounded queue. */
    GROW
}
