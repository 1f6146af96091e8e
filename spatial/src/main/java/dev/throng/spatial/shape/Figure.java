package dev.throng.spatial.shape;

import java.util.List;

/** A query shape that is not a rounded box. Tests write nothing, so threads can share a figure. */
interface Figure {
    /** Says whether the figure touches an item: a box with no radius, or a ball. */
    boolean touches(Body item);

    /** Adds the numbers that a drawing of the figure needs. */
    void describe(List<Double> values);
}
