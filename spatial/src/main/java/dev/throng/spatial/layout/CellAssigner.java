package dev.throng.spatial.layout;

import dev.throng.spatial.item.Column;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.CellNumbers;

/**
 * Finds the cells of many rows at once. It leaves them {@linkplain CellNumbers#encode encoded} in the packed x column,
 * which a rebuild fills last. The upkeep benchmark holds the shapes of these loops.
 */
final class CellAssigner {
    private final GridLayout grid;
    private final Items items;

    CellAssigner(GridLayout grid) {
        this.grid = grid;
        items = grid.items;
    }

    /**
     * Writes each row's cell, or NaN if it is empty. With {@code bare}, all items have one size and go to the finest
     * level, and nothing else is written.
     */
    void assign(int from, int to, boolean bare) {
        GridLevel level = grid.finest;
        float[] cells = grid.packed.minX;
        if (items.wide || level.hashed || grid.cellCount >= CellNumbers.LIMIT) {
            for (int row = from; row < to; row++) {
                cells[row] = items.isLive(row) ? assignOne(row, bare) : Float.NaN;
            }
            return;
        }
        assignFlat(level, items.centres[0].floats, items.centres[1].floats, cells, from, to);
        if (items.dimensions == 3) {
            addSlices(level, items.centres[2].floats, cells, from, to);
        }
        if (!bare) {
            reassignLarge(from, to, cells);
        }
    }

    private float assignOne(int row, boolean bare) {
        int cell = grid.assign(row, bare);
        if (cell < grid.finest.base) {
            grid.tally(cell, 1);
        }
        return CellNumbers.encode(cell);
    }

    /** Files again the rows that reach farther than any on the finest level so far. */
    private void reassignLarge(int from, int to, float[] cells) {
        GridLevel level = grid.finest;
        Column[] sizes = items.sizes.columns;
        boolean varied = items.sizes.varied;
        float[] halfX = sizes[0].floats;
        float[] halfY = sizes[Math.min(1, sizes.length - 1)].floats;
        float[] halfZ = sizes[sizes.length - 1].floats;
        for (int row = from; row < to; row++) {
            boolean small = varied
                    && halfX[row] <= level.reachX
                    && halfY[row] <= level.reachY
                    && (items.dimensions == 2 || halfZ[row] <= level.reachZ);
            if (!small && !Float.isNaN(cells[row])) {
                cells[row] = assignOne(row, false);
            }
        }
    }

    static void assignFlat(GridLevel level, float[] x, float[] y, float[] cells, int from, int to) {
        float cornerX = level.cornerX;
        float cornerY = level.cornerY;
        float scaleX = level.scaleX;
        float scaleY = level.scaleY;
        float lastX = level.lastX;
        float lastY = level.lastY;
        float stride = level.strideY;
        float base = CellNumbers.encode(level.base);
        for (int row = from; row < to; row++) {
            cells[row] = base
                    + CellNumbers.asFloat((x[row] - cornerX) * scaleX, lastX)
                    + stride * CellNumbers.asFloat((y[row] - cornerY) * scaleY, lastY);
        }
    }

    static void addSlices(GridLevel level, float[] z, float[] cells, int from, int to) {
        float corner = level.cornerZ;
        float scale = level.scaleZ;
        float last = level.lastZ;
        float stride = level.strideZ;
        for (int row = from; row < to; row++) {
            cells[row] += stride * CellNumbers.asFloat((z[row] - corner) * scale, last);
        }
    }
}
