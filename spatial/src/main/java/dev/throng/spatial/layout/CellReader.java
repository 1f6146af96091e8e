package dev.throng.spatial.layout;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.shape.Checks;
import java.util.Objects;

/** Reads a grid cell by cell, in the caller's coordinates. */
public class CellReader {
    private final GridLayout grid;

    public CellReader(GridLayout grid) {
        this.grid = grid;
    }

    public int levels() {
        return grid.levelCount;
    }

    public boolean isBounded() {
        return !grid.finest.hashed;
    }

    public int cellsAlong(int index, int axis) {
        GridLevel level = level(index);
        return axis >= grid.items.dimensions
                ? 1
                : 1 + (axis == 0 ? level.lastX : axis == 1 ? level.lastY : level.lastZ);
    }

    public double cellSize(int index, int axis) {
        GridLevel level = level(index);
        return axis >= grid.items.dimensions ? 0 : axis == 0 ? level.sizeX : axis == 1 ? level.sizeY : level.sizeZ;
    }

    public double origin(int axis) {
        GridLevel level = level(0);
        return grid.packed.origin(axis) + (axis == 0 ? level.cornerX : axis == 1 ? level.cornerY : level.cornerZ);
    }

    public int cellAt(int index, int axis, double coordinate) {
        Checks.point(coordinate, 0, 0);
        return cellAt(level(index), axis, (float) (coordinate - grid.packed.origin(axis)));
    }

    /** Adds the slots of a cell's items to a scan, as runs. */
    public void findCell(int index, int x, int y, int z, RangeScan scan) {
        GridLevel level = level(index);
        if (!level.hashed) {
            Objects.checkIndex(x, cellsAlong(index, 0));
            Objects.checkIndex(y, cellsAlong(index, 1));
            Objects.checkIndex(z, cellsAlong(index, 2));
        }
        int cell = level.cell(x, y, z);
        for (int slot = grid.starts[cell]; slot < grid.starts[cell + 1]; slot++) {
            if (isIn(level, slot, x, y, z)) {
                scan.join(slot, slot + 1);
            }
        }
    }

    void visit(CellVisitor visitor) {
        for (int index = 0; index < levels(); index++) {
            GridLevel level = level(index);
            for (int cell = 0; cell < level.cells && (index == 0 || level.count > 0); cell++) {
                int from = grid.starts[level.base + cell];
                int to = grid.starts[level.base + cell + 1];
                if (level.hashed) {
                    visitBucket(visitor, index, from, to);
                } else {
                    int x = cell % level.strideY;
                    int y = cell % level.strideZ / level.strideY;
                    visitCell(visitor, index, x, y, cell / level.strideZ, from, to);
                }
            }
        }
    }

    /** Visits each cell that shares a bucket, at its first item. */
    private void visitBucket(CellVisitor visitor, int index, int from, int to) {
        GridLevel level = level(index);
        for (int slot = from; slot < to; slot++) {
            int row = grid.packed.rows[slot];
            if (row < 0) {
                continue;
            }
            int x = cellOf(level, row, 0);
            int y = cellOf(level, row, 1);
            int z = cellOf(level, row, 2);
            int first = from;
            while (!isIn(level, first, x, y, z)) {
                first++;
            }
            if (first == slot) {
                visitCell(visitor, index, x, y, z, slot, to);
            }
        }
    }

    private void visitCell(CellVisitor visitor, int index, int x, int y, int z, int from, int to) {
        GridLevel level = level(index);
        int count = 0;
        for (int slot = from; slot < to; slot++) {
            count += isIn(level, slot, x, y, z) ? 1 : 0;
        }
        double depth = cellSize(index, 2);
        double minX = level.cornerX + (double) x * level.sizeX;
        double minY = level.cornerY + (double) y * level.sizeY;
        double minZ = level.cornerZ + z * depth;
        grid.report(visitor, index, minX, minY, minZ, minX + level.sizeX, minY + level.sizeY, minZ + depth, count);
    }

    private boolean isIn(GridLevel level, int slot, int x, int y, int z) {
        int row = grid.packed.rows[slot];
        return row >= 0
                && (!level.hashed
                        || (cellOf(level, row, 0) == x && cellOf(level, row, 1) == y && cellOf(level, row, 2) == z));
    }

    private int cellOf(GridLevel level, int row, int axis) {
        return cellAt(level, axis, grid.packed.centre(row, axis));
    }

    private static int cellAt(GridLevel level, int axis, float local) {
        return axis == 0 ? level.column(local) : axis == 1 ? level.row(local) : level.slice(local);
    }

    private GridLevel level(int index) {
        return grid.levels[Objects.checkIndex(index, grid.levelCount)];
    }
}
