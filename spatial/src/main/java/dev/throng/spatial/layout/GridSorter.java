package dev.throng.spatial.layout;

import dev.throng.spatial.item.Column;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Packed;
import java.util.Arrays;

/**
 * Rebuilds a grid by counting sort. Each pass is a loop of its own over few arrays, which the compiler can vectorise or
 * the processor overlap. The upkeep benchmark holds it to that.
 */
final class GridSorter {
    /** A roomy grid has one hole for this many items and cells. */
    private static final int SPACING = 24;

    private static final int BLOCK = 2048;

    private final Grid grid;
    private final Items items;
    private final Packed packed;

    GridSorter(Grid grid) {
        this.grid = grid;
        items = grid.items;
        packed = grid.packed;
    }

    /** Sorts the rows into slots. With {@code bare}, all items have one size and go to the finest level. */
    void sort(boolean roomy, boolean bare) {
        Arrays.fill(grid.starts, 0, grid.cellCount, 0);
        for (int from = 0; from < items.rowLimit; from += BLOCK) {
            count(from, Math.min(items.rowLimit, from + BLOCK), bare);
        }
        packed.resize(roomy ? accumulateRoomy() : accumulate(), bare);
        if (packed.hasHoles) {
            Arrays.fill(packed.rows, 0, packed.slotCount, -1);
        }
        place(items.slots, grid.starts, items.rowLimit);
        invert(items.slots, packed.rows, items.rowLimit);
        grid.starts[grid.cellCount] = packed.slotCount;
    }

    /** Counts the items of each cell, and leaves each row's cell, or -1, in place of its slot. */
    private void count(int from, int to, boolean bare) {
        int[] cells = items.slots;
        Level level = grid.levels[0];
        if (items.wide || level.hashed) {
            for (int row = from; row < to; row++) {
                cells[row] = items.isLive(row) ? grid.file(row, bare) : -1;
                if (cells[row] >= 0 && cells[row] < level.base) {
                    grid.tally(cells[row], 1);
                }
            }
        } else {
            Arrays.fill(cells, from, to, level.base);
            addAxis(items.centres[0].floats, level.cornerX, level.scaleX, level.lastX, 1, cells, from, to);
            addAxis(items.centres[1].floats, level.cornerY, level.scaleY, level.lastY, level.strideY, cells, from, to);
            if (packed.solid) {
                addAxis(
                        items.centres[2].floats,
                        level.cornerZ,
                        level.scaleZ,
                        level.lastZ,
                        level.strideZ,
                        cells,
                        from,
                        to);
            }
            float[] x = items.centres[0].floats;
            for (int row = from; items.size() < items.rowLimit && row < to; row++) {
                cells[row] |= Float.isNaN(x[row]) ? -1 : 0;
            }
            if (!bare) {
                refileLarge(from, to);
            }
        }
        increment(cells, grid.starts, from, to);
    }

    /** Files again the rows that reach farther than any on the finest level so far. */
    private void refileLarge(int from, int to) {
        int[] cells = items.slots;
        Level level = grid.levels[0];
        Column[] sizes = items.sizes.columns;
        boolean varied = items.sizes.varied;
        float[] halfX = sizes[0].floats;
        float[] halfY = sizes[Math.min(1, sizes.length - 1)].floats;
        float[] halfZ = sizes[sizes.length - 1].floats;
        for (int row = from; row < to; row++) {
            boolean small = varied
                    && halfX[row] <= level.reachX
                    && halfY[row] <= level.reachY
                    && (!packed.solid || halfZ[row] <= level.reachZ);
            if (!small && cells[row] >= 0) {
                cells[row] = grid.file(row, false);
                if (cells[row] < level.base) {
                    grid.tally(cells[row], 1);
                }
            }
        }
    }

    private static void addAxis(
            float[] values, float corner, float scale, int last, int stride, int[] cells, int from, int to) {
        for (int row = from; row < to; row++) {
            cells[row] += stride * Math.max(0, Math.min(last, (int) ((values[row] - corner) * scale)));
        }
    }

    private static void increment(int[] cells, int[] counts, int from, int to) {
        for (int row = from; row < to; row++) {
            int cell = cells[row];
            if (cell >= 0) {
                counts[cell]++;
            }
        }
    }

    /** Turns counts into the ends of cells, and returns the number of slots. */
    private int accumulate() {
        int[] starts = grid.starts;
        long squares = 0;
        int end = 0;
        for (int cell = 0, cells = grid.cellCount; cell < cells; cell++) {
            int count = starts[cell];
            squares += (long) count * count;
            end += count;
            starts[cell] = end;
        }
        grid.strain = squares;
        return end;
    }

    /** Does the same, with holes after the items of cells, spread over both crowds and empty land. */
    private int accumulateRoomy() {
        int[] starts = grid.starts;
        int size = accumulate();
        double perCell = Math.min(1, (double) size / grid.cellCount);
        for (int cell = grid.cellCount - 1; cell > 0; cell--) {
            starts[cell] += (int) ((starts[cell - 1] + cell * perCell) * (1.0 / SPACING));
        }
        return size + (int) ((size + grid.cellCount * perCell) * (1.0 / SPACING)) + 2;
    }

    /** Fills each cell from its end, with falling ids, which leaves its start behind. */
    private static void place(int[] slots, int[] ends, int rows) {
        for (int row = rows - 1; row >= 0; row--) {
            int cell = slots[row];
            if (cell >= 0) {
                slots[row] = --ends[cell];
            }
        }
    }

    private static void invert(int[] slots, int[] rowOfSlot, int rows) {
        for (int row = 0; row < rows; row++) {
            int slot = slots[row];
            if (slot >= 0) {
                rowOfSlot[slot] = row;
            }
        }
    }
}
