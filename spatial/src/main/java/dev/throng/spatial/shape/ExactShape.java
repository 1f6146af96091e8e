package dev.throng.spatial.shape;

import java.util.List;

/** A query shape that is not a rounded box. Tests write nothing, so threads can share one. */
interface ExactShape {
    /** Says whether the shape touches an item: a box with no radius, or a ball. */
    boolean touches(RoundedBox item);

    /** Adds the numbers that a drawing of the shape needs. */
    void describe(List<Double> values);
}
