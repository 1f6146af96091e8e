package dev.throng.collections;

/** Which cells of a {@link Grid} count as next to a cell. */
public enum Neighbours {
    /** Those that share a side with it. */
    FOUR,
    /** Those that share a side or a corner with it. */
    EIGHT
}
