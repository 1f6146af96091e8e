package dev.throng.spatial.layout;

import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.task.TaskRunner;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Rebuilds a grid by counting sort. Each pass is a loop of its own over few arrays, which the processor can overlap.
 * The upkeep benchmark holds it to that.
 */
final class GridSorter {
    /** A roomy grid has one hole for this many items and cells. */
    private static final int SPACING = 24;

    private static final int BLOCK = 2048;

    /** Threads fill the columns in parts of about so many items. */
    private static final int PART = 1 << 17;

    private final GridLayout grid;
    private final CellAssigner assigner;
    private final Items items;
    private final Packed packed;

    private final IntConsumer gatherPart = this::gatherPart;
    private final IntConsumer rankId;
    private int parts;

    GridSorter(GridLayout grid, CellAssigner assigner) {
        this.grid = grid;
        this.assigner = assigner;
        items = grid.items;
        packed = grid.packed;
        rankId = id -> rankRow(items.find(id));
    }

    /** Sorts the rows into slots, tells them their slots and fills the columns. */
    void sort(boolean roomy, boolean bare) {
        int size = items.size();
        int cells = grid.cellCount;
        double perCell = Math.min(1, (double) size / cells);
        packed.resize(roomy ? size + holesBefore(size, cells, perCell) + 2 : size, bare);
        packed.lengthenX(items.rowLimit);
        Arrays.fill(grid.starts, 0, cells + 1, 0);
        for (int from = 0; from < items.rowLimit; from += BLOCK) {
            int to = Math.min(items.rowLimit, from + BLOCK);
            assigner.assign(from, to, bare);
            if (grid.itemOrder == null) {
                rank(packed.minX, grid.starts, items.slots, from, to);
            }
        }
        if (grid.itemOrder != null) {
            rankInOrder(grid.itemOrder);
        }
        grid.cost = accumulate(grid.starts, 0, cells, 0);
        if (roomy) {
            Arrays.fill(packed.rows, 0, packed.slotCount, -1);
            for (int cell = 1; cell < cells; cell++) {
                grid.starts[cell] += holesBefore(grid.starts[cell], cell, perCell);
            }
        }
        grid.starts[cells] = packed.slotCount;
        place(packed.minX, grid.starts, items.slots, items.rowLimit);
        invert(items.slots, packed.rows, 0, items.rowLimit);
        gather(!roomy);
    }

    /** Fills the columns from the slots' rows. Threads may share that if there are no holes. */
    void gather(boolean shared) {
        parts = grid.runner == TaskRunner.ALONE || !shared ? 1 : 1 + items.size() / PART;
        grid.runner.run(gatherPart, parts);
    }

    /** An item that the owner no longer lists goes last, until it is removed. */
    private void rankInOrder(ItemOrder order) {
        Arrays.fill(items.slots, 0, items.rowLimit, -1);
        order.traversal().accept(rankId);
        for (int row = 0; row < items.rowLimit; row++) {
            rankRow(row);
        }
    }

    private void rankRow(int row) {
        if (row >= 0 && items.slots[row] < 0) {
            rank(packed.minX, grid.starts, items.slots, row, row + 1);
        }
    }

    private void gatherPart(int part) {
        long slots = packed.slotCount;
        packed.gather((int) (slots * part / parts), (int) (slots * (part + 1) / parts));
    }

    /** Turns counts into starts, from a first slot on, and returns the sum of their squares. */
    static long accumulate(int[] counts, int firstIndex, int endIndex, int from) {
        long squares = 0;
        int start = from;
        for (int i = firstIndex; i < endIndex; i++) {
            int count = counts[i];
            counts[i] = start;
            squares += (long) count * count;
            start += count;
        }
        return squares;
    }

    /** Holes follow the items of cells, and are spread over both crowds and empty land. */
    private static int holesBefore(int items, int cells, double perCell) {
        return (int) ((items + cells * perCell) * (1.0 / SPACING));
    }

    /** Counts the items of each cell, and notes each row's place within its cell, or -1. */
    private static void rank(float[] cells, int[] counts, int[] ranks, int from, int to) {
        for (int row = from; row < to; row++) {
            int cell = CellNumbers.decode(cells[row]);
            ranks[row] = cell >= 0 && cell < counts.length ? counts[cell]++ : -1;
        }
    }

    private static void place(float[] cells, int[] starts, int[] slots, int rows) {
        for (int row = 0; row < rows; row++) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < starts.length) {
                slots[row] += starts[cell];
            }
        }
    }

    static void invert(int[] slots, int[] rowOfSlot, int from, int to) {
        for (int row = from; row < to; row++) {
            int slot = slots[row];
            if (slot >= 0 && slot < rowOfSlot.length) {
                rowOfSlot[slot] = row;
            }
        }
    }
}
