package dev.throng.spatial;

import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.engine.SpatialQuery;
import java.util.Objects;

/**
 * Reads the cells of a grid or a hash directly. An item is filed in the one cell that holds its centre, on the level that
 * suits its size. Axes are 0 for x, 1 for y and 2 for z.
 *
 * <p>Every call sees the index as it is now. Unless the spec fixes them, cells change size and number when it is tuned.
 */
public final class GridCells {
    private final IndexCore core;

    GridCells(IndexCore core) {
        this.core = core;
    }

    /** Returns the number of levels. Level 0 is the finest. */
    public int levels() {
        return core.cells().levels();
    }

    /** Says whether cells are numbered from 0 to {@link #cellsAlong}. In a hash they run on without end, both ways. */
    public boolean isBounded() {
        return core.cells().isBounded();
    }

    /** Returns the number of cells along an axis of a bounded grid. */
    public int cellsAlong(int level, int axis) {
        return core.cells().cellsAlong(level, Objects.checkIndex(axis, 3));
    }

    /** Returns the size of a level's cells along an axis. */
    public double cellSize(int level, int axis) {
        return core.cells().cellSize(level, Objects.checkIndex(axis, 3));
    }

    /** Returns where cell 0 starts along an axis. */
    public double origin(int axis) {
        return core.cells().origin(Objects.checkIndex(axis, 3));
    }

    /** Returns the number of the cell that holds a coordinate. Outside a grid's bounds, that is the cell at the edge. */
    public int cellAt(int level, int axis, double coordinate) {
        return core.cells().cellAt(level, Objects.checkIndex(axis, 3), coordinate);
    }

    /** Finds the items of a 2D cell on the finest level, in order of id, and returns their number. */
    public int items(int column, int row, Hits hits) {
        return items(0, column, row, 0, hits);
    }

    /** Finds the items of any cell, in order of id, and returns their number. */
    public int items(int level, int column, int row, int slice, Hits hits) {
        SpatialQuery query = hits.begin(null);
        return core.cells().collect(query, level, column, row, slice);
    }
}
