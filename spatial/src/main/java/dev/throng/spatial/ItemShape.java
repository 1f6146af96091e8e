package dev.throng.spatial;

/** The shape of all items in one index. */
public enum ItemShape {
    /** A position alone. */
    POINT,
    /** An axis-aligned box: a centre, and a half-size along each axis. */
    BOX,
    /** A circle, or in 3D a sphere: a centre and a radius. */
    CIRCLE
}
