package dev.throng.spatial.layout;

import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.CellRow;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;

/**
 * Finds the candidates for pairs on a bounded grid's finest level. An item looks only forwards: along its own row of
 * cells, and into later rows if it is near enough to them.
 */
final class GridPairs {
    private GridPairs() {}

    /** Does for slots of the finest level what {@link Layout#findPairs} does. */
    static int find(GridLayout grid, PairScan batch, int from, int to) {
        GridLevel level = grid.finest;
        Packed packed = grid.packed;
        // How far from its core an item must look for centres.
        float own = packed.round ? 2 : 1;
        float x = level.padX(own * level.reachX + batch.reachX);
        float y = level.padY(own * level.reachY + batch.reachY);
        float z = level.padZ(own * level.reachZ + batch.reachZ);
        boolean oneRow = !packed.solid && 1.01f * (y + level.reachY) < level.sizeY;
        int line = (grid.cellOfSlot(from) - level.base) / level.strideY;
        int slot = from;
        for (; slot < to && !batch.isFull(); line++) {
            int end = Math.min(to, grid.starts[level.base + (line + 1) * level.strideY]);
            slot = oneRow
                    ? findInTwoRows(grid, batch, line, slot, end, x, y)
                    : findInManyRows(grid, batch, line, slot, end, x, y, z);
        }
        return slot;
    }

    /** Does for flat columns what {@link Layout#findRow} does. */
    static boolean findRow(GridLayout grid, PairScan batch, int from, int to, CellRow row) {
        GridLevel level = grid.finest;
        float padX = level.padX(batch.reachX);
        float padY = level.padY(batch.reachY);
        if (!(1.01f * padY < level.sizeY && padX < Float.POSITIVE_INFINITY)) {
            return false;
        }
        int line = (grid.cellOfSlot(from) - level.base) / level.strideY;
        row.starts = grid.starts;
        row.own = level.base + line * level.strideY;
        row.next = line < level.lastY ? row.own + level.strideY : row.own;
        row.last = level.lastX;
        row.left = level.cornerX + padX;
        row.right = level.cornerX - padX;
        row.scale = level.scaleX;
        row.top = line < level.lastY ? level.cornerY + (line + 1) * level.sizeY - padY : Float.POSITIVE_INFINITY;
        Packed packed = grid.packed;
        float rounding = (float) (grid.items.bounds.farthest(packed.origin(0), packed.origin(1)) * Packed.SLACK);
        row.reachX = batch.reachX + rounding;
        row.reachY = batch.reachY + rounding;
        row.clearance = level.padX(padX + level.sizeX);
        row.innerLeft = level.cornerX + level.sizeX;
        row.innerRight = level.cornerX + level.lastX * level.sizeX - row.clearance;
        row.slot = from;
        row.to = Math.min(to, grid.starts[row.own + level.strideY]);
        return true;
    }

    /** The usual case, with no branch on where an item is. The pairs benchmark holds this. */
    private static int findInTwoRows(
            GridLayout grid, PairScan batch, int row, int from, int to, float padX, float padY) {
        GridLevel level = grid.finest;
        int[] starts = grid.starts;
        float[] minX = grid.packed.minX;
        float[] maxX = grid.packed.maxX;
        float[] maxY = grid.packed.maxY;
        int last = level.lastX;
        float scale = level.scaleX;
        float left = level.cornerX + padX;
        float right = level.cornerX - padX;
        int own = level.base + row * level.strideY;
        int next = row < level.lastY ? own + level.strideY : own;
        float top = row < level.lastY ? level.cornerY + (row + 1) * level.sizeY - padY : Float.POSITIVE_INFINITY;
        int[] runs = batch.reserve(2 * (to - from));
        int length = batch.length;
        int total = batch.total;
        int slot = from;
        for (; slot < to && total < PairScan.FULL; slot++) {
            if (Float.isNaN(minX[slot])) {
                continue;
            }
            int x0 = CellNumbers.of((minX[slot] - left) * scale, last);
            int x1 = CellNumbers.of((maxX[slot] - right) * scale, last) + 1;
            int end = starts[own + x1];
            int nextStart = starts[next + x0];
            int nextEnd = starts[next + x1];
            int some = (slot + 1 - end) >> 31;
            int more = ((nextStart - nextEnd) & Float.floatToRawIntBits(top - maxY[slot])) >> 31;
            runs[length] = slot;
            runs[length + 1] = slot + 1;
            runs[length + 2] = end;
            length += 3 & some;
            runs[length] = slot;
            runs[length + 1] = nextStart;
            runs[length + 2] = nextEnd;
            length += 3 & more;
            total += ((end - slot - 1) & some) + ((nextEnd - nextStart) & more);
        }
        batch.length = length;
        batch.total = total;
        return slot;
    }

    private static int findInManyRows(
            GridLayout grid, PairScan batch, int line, int from, int to, float padX, float padY, float padZ) {
        GridLevel level = grid.finest;
        Packed packed = grid.packed;
        int[] starts = grid.starts;
        int row = line % (level.lastY + 1);
        int slice = line / (level.lastY + 1);
        int own = level.base + line * level.strideY;
        int slot = from;
        for (; slot < to && !batch.isFull(); slot++) {
            if (packed.rows[slot] < 0) {
                continue;
            }
            int x1 = level.column(packed.maxX[slot] + padX) + 1;
            int y1 = level.row(packed.maxY[slot] + padY);
            int z1 = packed.solid ? level.slice(packed.maxZ[slot] + padZ) : 0;
            batch.add(slot, slot + 1, starts[own + x1]);
            if (y1 > row || z1 > slice) {
                int x0 = level.column(packed.minX[slot] - padX);
                int y0 = row + 1;
                for (int z = slice; z <= z1; z++) {
                    for (int y = y0; y <= y1; y++) {
                        int at = level.cell(0, y, z);
                        batch.add(slot, starts[at + x0], starts[at + x1]);
                    }
                    y0 = level.row(packed.minY[slot] - padY);
                }
            }
        }
        return slot;
    }
}
