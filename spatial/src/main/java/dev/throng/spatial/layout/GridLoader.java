package dev.throng.spatial.layout;

import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.LoadInput;
import dev.throng.spatial.task.TaskRunner;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Sorts an owner's tables straight into a grid's items, in order of cell and then id. It is one counting sort, and is right for
 * rows in any order. It is fast when they roughly follow the cells, since each pass then streams through memory.
 *
 * <p>The rows of all inputs are numbered in turn, and each thread counts a share of them by itself. Then each row's number goes
 * to a slot of its cell, in a key that has the cell above the id above the number. Sorting those keys settles the order within
 * cells, so the result does not depend on the shares. Last, each column is copied once. The benchmark tick holds these loops.
 */
final class GridLoader {
    /** What one pass writes for so many rows is still in the nearest cache for the next. */
    private static final int BLOCK = 2048;

    /** A share has its own count for every cell, so more of them soon cost more than they gain. */
    private static final int MOST_SHARES = 4;

    private static final int LEAST_ROWS_A_SHARE = 16_384;
    private static final int PARTS_A_SHARE = 8;
    private static final int MOST_STRETCH_BITS = 11;

    /** A step that visits some rows of one input. */
    private interface RowStep {
        void run(LoadInput input, int from, int to, int[] counts);
    }

    private final GridLayout grid;
    private final Items items;
    private final LoadCells cells;
    private final IntConsumer countRows = sharing(this::count);
    private final IntConsumer placeRows = sharing(this::place);
    private final IntConsumer copyRows;
    private final IntConsumer clearShare = this::clear;
    private final IntConsumer sumPart = this::sum;
    private final IntConsumer accumulatePart = this::accumulate;
    private final IntConsumer sortPart = this::sort;

    /**
     * For each share, its count of each cell and later its next slot there, one place on from the cell's number. The last share
     * uses the grid's own array, which thus ends up with the start of every cell.
     */
    private final int[][] counts = new int[MOST_SHARES][0];

    // For each part of the cells: its first slot, and the sum of the squares of its counts.
    private final int[] firstSlots = new int[MOST_SHARES * PARTS_A_SHARE + 1];
    private final long[] costs = new long[MOST_SHARES * PARTS_A_SHARE];

    private List<LoadInput> inputs = List.of();
    private int rows, shares, parts;

    /** A key's fields, from the lowest. It has only the cell's place within its stretch, and stretches are sorted apart. */
    private int numberBits, idBits, stretchBits;

    GridLoader(GridLayout grid) {
        this.grid = grid;
        items = grid.items;
        cells = new LoadCells(grid);
        copyRows = sharing((input, from, to, unused) -> input.copyInto(items, from, to));
    }

    /** Fills the items, which have been made ready, and the grid's starts and cost. */
    void load(List<LoadInput> inputs, int rows, int idLimit, TaskRunner runner) {
        this.inputs = inputs;
        this.rows = rows;
        shares = Math.max(1, Math.min(Math.min(MOST_SHARES, runner.threads()), rows / LEAST_ROWS_A_SHARE));
        parts = shares == 1 ? 1 : shares * PARTS_A_SHARE;
        numberBits = Integer.SIZE - Integer.numberOfLeadingZeros(rows);
        idBits = Integer.SIZE - Integer.numberOfLeadingZeros(idLimit);
        stretchBits = Math.min(MOST_STRETCH_BITS, Long.SIZE - 1 - numberBits - idBits);
        runner.run(clearShare, shares);
        runner.run(countRows, shares);
        if (parts > 1) {
            runner.run(sumPart, parts);
            for (int part = 1; part < parts; part++) {
                firstSlots[part + 1] += firstSlots[part];
            }
        }
        runner.run(accumulatePart, parts);
        runner.run(placeRows, shares);
        runner.run(sortPart, parts);
        runner.run(copyRows, shares);
        grid.cost = 0;
        for (int part = 0; part < parts; part++) {
            grid.cost += costs[part];
        }
    }

    long bytes() {
        return Arrays.stream(counts).mapToLong(share -> 4L * share.length).sum();
    }

    private IntConsumer sharing(RowStep step) {
        return share -> {
            for (int i = 0; i < inputs.size(); i++) {
                LoadInput input = inputs.get(i);
                int end = firstRow(input, share + 1);
                for (int from = firstRow(input, share); from < end; from += BLOCK) {
                    step.run(input, from, Math.min(end, from + BLOCK), countsOf(share));
                }
            }
        };
    }

    /** Returns where in an input a share starts. */
    private int firstRow(LoadInput input, int share) {
        int row = (int) ((long) rows * share / shares) - input.first;
        return row >= input.rows ? input.rows : Math.max(0, row) & -BLOCK;
    }

    private int firstCell(int part) {
        return part == parts ? grid.cellCount : (int) ((long) grid.cellCount * part / parts) & (-1 << stretchBits);
    }

    private int[] countsOf(int share) {
        return share == shares - 1 ? grid.starts : counts[share];
    }

    private void clear(int share) {
        if (countsOf(share).length < grid.starts.length) {
            counts[share] = new int[grid.starts.length];
        }
        Arrays.fill(countsOf(share), 0, grid.cellCount + 1, 0);
    }

    private void count(LoadInput input, int from, int to, int[] counts) {
        int[] cellOf = items.slots;
        cells.find(input, from, to, cellOf);
        // Rows that are no items count in the place before the first cell.
        for (int number = input.first + from, end = input.first + to; number < end; number++) {
            counts[cellOf[number] + 1]++;
        }
        counts[0] = 0;
    }

    private void sum(int part) {
        int total = 0;
        for (int share = 0; share < shares; share++) {
            int[] counts = countsOf(share);
            for (int at = firstCell(part) + 1, end = firstCell(part + 1) + 1; at < end; at++) {
                total += counts[at];
            }
        }
        firstSlots[part + 1] = total;
    }

    /** Turns counts into the first slot of each share within each cell. */
    private void accumulate(int part) {
        int from = firstCell(part) + 1;
        int to = firstCell(part + 1) + 1;
        int[] last = grid.starts;
        long cost = 0;
        int slot = firstSlots[part];
        for (int start = from; start < to; start += BLOCK) {
            int end = Math.min(to, start + BLOCK);
            for (int share = 0; share < shares - 1; share++) {
                add(counts[share], last, start, end);
            }
            int next = last[end - 1];
            cost += GridSorter.accumulate(last, start, end, slot);
            slot = last[end - 1] + next;
            for (int share = 0; share < shares - 1; share++) {
                takeFirst(counts[share], last, start, end);
            }
        }
        costs[part] = cost;
    }

    private static void add(int[] counts, int[] totals, int from, int to) {
        for (int at = from; at < to; at++) {
            totals[at] += counts[at];
        }
    }

    /** Gives a share the first free slots of each cell. */
    private static void takeFirst(int[] counts, int[] free, int from, int to) {
        for (int at = from; at < to; at++) {
            int slot = free[at];
            free[at] = slot + counts[at];
            counts[at] = slot;
        }
    }

    private void place(LoadInput input, int from, int to, int[] next) {
        int[] cellOf = items.slots;
        int[] ids = input.ids.ints;
        long[] keys = items.scratch;
        int first = input.first;
        int idShift = numberBits;
        int cellShift = numberBits + idBits;
        int mask = (1 << stretchBits) - 1;
        for (int row = from; row < to; row++) {
            int cell = cellOf[first + row];
            if (cell >= 0) {
                keys[next[cell + 1]++] = (long) (cell & mask) << cellShift | (long) ids[row] << idShift | (first + row);
            }
        }
    }

    private void sort(int part) {
        for (int cell = firstCell(part), end = firstCell(part + 1); cell < end; cell += 1 << stretchBits) {
            int from = grid.starts[cell];
            int to = grid.starts[Math.min(end, cell + (1 << stretchBits))];
            CellKeys.sort(items, from, to, numberBits, idBits);
            adopt(from, to);
        }
    }

    /** Gives some slots their ids, and tells each row its slot in place of its cell. */
    private void adopt(int from, int to) {
        long[] keys = items.scratch;
        int[] ids = items.ids.ofRow;
        int[] slots = items.slots;
        int idShift = numberBits;
        int idMask = (int) ((1L << idBits) - 1);
        int numberMask = (int) ((1L << numberBits) - 1);
        for (int slot = from; slot < to; slot++) {
            long key = keys[slot];
            ids[slot] = (int) (key >>> idShift) & idMask;
            slots[(int) key & numberMask] = slot;
        }
    }
}
