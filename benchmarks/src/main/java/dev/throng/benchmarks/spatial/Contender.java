package dev.throng.benchmarks.spatial;

/** An index over a crowd. Each query returns a sum over its hits, which shows that all found the same. */
interface Contender {
    /** Copies new positions into the contender's own objects. A game has done so already, so it is not timed. */
    default void readPositions() {}

    /** Makes the index current after every box has moved. */
    void upkeep();

    /** Sums the ids of the boxes that touch a square, or a cube. */
    long box(float x, float y, float z, float half);

    /** Sums the ids of the boxes that touch a circle. */
    long circle(float x, float y, float radius);

    /** Sums the distances to the nearest boxes, in 64ths. Ids would depend on how ties break. */
    long nearest(float x, float y, int k);

    /** Sums the products of the ids of each pair that touches. */
    long pairs();

    /** Returns the distance to the first box along a ray from the centre of another, in 64ths, or -1. */
    default long ray(int from, double dirX, double dirY, double length) {
        throw new UnsupportedOperationException("This contender casts no rays.");
    }
}
