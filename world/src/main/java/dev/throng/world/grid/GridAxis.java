package dev.throng.world.grid;

import dev.throng.spatial.Wrapping;
import dev.throng.world.GridSpec;

/** One axis of a grid. */
final class GridAxis {
    final int size;
    final boolean wraps;

    // Multiplying and shifting divides any cell's number by the size exactly, and is several times faster.
    private final long reciprocal;
    private final int shift;

    GridAxis(int size, boolean wraps) {
        this.size = size;
        this.wraps = wraps;
        shift = Integer.numberOfTrailingZeros(GridSpec.MAX_CELLS)
                + Integer.SIZE
                - Integer.numberOfLeadingZeros(size - 1);
        reciprocal = ((1L << shift) + size - 1) / size;
    }

    double lap() {
        return wraps ? size : Wrapping.ENDLESS;
    }

    int divide(int cell) {
        return (int) ((cell * reciprocal) >>> shift);
    }

    /** Returns the coordinate inside the grid that one stands for, or -1. */
    int fold(int coordinate) {
        if (coordinate >= 0 && coordinate < size) {
            return coordinate;
        }
        return wraps ? Math.floorMod(coordinate, size) : -1;
    }

    /** Returns how far back a radius reaches. With {@link #ahead}, it meets each coordinate once, by the shorter way. */
    int back(int coordinate, int radius) {
        return Math.min(radius, wraps ? (size - 1) >> 1 : coordinate);
    }

    int ahead(int coordinate, int radius) {
        return Math.min(radius, wraps ? size >> 1 : size - 1 - coordinate);
    }

    /** As {@link #fold}, for a step that {@link #back} or {@link #ahead} allows. */
    int step(int coordinate, int by) {
        int to = coordinate + by;
        to += size & (to >> 31);
        return to - (size & ((size - 1 - to) >> 31));
    }
}
