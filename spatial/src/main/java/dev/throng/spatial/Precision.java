package dev.throng.spatial;

/** The type in which an index stores its items. Queries take doubles either way. */
public enum Precision {
    /** Centres, sizes and the corners of boxes are rounded to {@code float}. */
    FLOAT,
    /** Centres, sizes and the corners of boxes are {@code double}. */
    DOUBLE
}
