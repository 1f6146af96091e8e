package dev.throng.spatial.layout;

import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.LoadInput;
import dev.throng.spatial.item.RealInput;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;

/** Finds the cells of an input's rows, just as {@link GridLayout#assign} does for an item's. */
final class LoadCells {
    private final GridLayout grid;
    private final Items items;
    private final Packed packed;

    /**
     * For each axis, a float for each row of the load. The first ends up with the cells. The JIT vectorises a loop over float
     * arrays only if it uses one index for all, so the centres of any input but the first are copied here.
     */
    private final float[][] scratch = new float[3][0];

    LoadCells(GridLayout grid) {
        this.grid = grid;
        items = grid.items;
        packed = grid.packed;
    }

    /** Gets ready for so many rows, and returns the array for their cells. Until they are copied, items' floats are scratch. */
    float[] prepare(int rows) {
        for (int a = 0; a < items.dimensions; a++) {
            if (a > 0 && !items.wide) {
                scratch[a] = items.centres[a].floats;
            } else if (scratch[a].length < rows) {
                scratch[a] = new float[items.slots.length];
            }
        }
        return scratch[0];
    }

    long bytes() {
        return 4L * (items.wide ? items.dimensions : 1) * scratch[0].length;
    }

    /** Writes each row's {@linkplain CellNumbers#encode encoded} cell, which is -1 if it is no item. The first starts a word. */
    void find(LoadInput input, int from, int to) {
        float[] cells = scratch[0];
        if (grid.finest.hashed || grid.cellCount >= CellNumbers.LIMIT) {
            for (int row = from; row < to; row++) {
                cells[input.first + row] = cellOf(input, row);
            }
        } else {
            int first = input.first;
            CellAssigner.assignFlat(
                    grid.finest, local(input, 0, from, to), local(input, 1, from, to), cells, first + from, first + to);
            if (items.dimensions == 3) {
                CellAssigner.addSlices(grid.finest, local(input, 2, from, to), cells, first + from, first + to);
            }
            refindLarge(input, from, to, cells);
        }
        for (int word = from >>> 6; input.count < input.rows && word << 6 < to; word++) {
            long others = ~input.members[word] & (-1L >>> Math.max(0, ((word + 1) << 6) - to));
            for (; others != 0; others &= others - 1) {
                cells[input.first + (word << 6) + Long.numberOfTrailingZeros(others)] = CellNumbers.encode(-1);
            }
        }
    }

    /** Returns an array with some centres, relative to the origin, at the rows' numbers. */
    private float[] local(LoadInput input, int axis, int from, int to) {
        RealInput centres = input.centre(axis);
        if (items.wide || !centres.isFloats()) {
            for (int row = from; row < to; row++) {
                scratch[axis][input.first + row] = local(input, row, axis);
            }
        } else if (input.first > 0) {
            System.arraycopy(centres.floats, from, scratch[axis], input.first + from, to - from);
        } else {
            return centres.floats;
        }
        return scratch[axis];
    }

    private void refindLarge(LoadInput input, int from, int to, float[] cells) {
        float limit = grid.finest.limit;
        for (int a = 0; !grid.isBare() && a < items.sizes.columns.length; a++) {
            RealInput halves = input.half(a);
            for (int row = halves.skipUpTo(limit, from, to); row < to; row = halves.skipUpTo(limit, row + 1, to)) {
                cells[input.first + row] = cellOf(input, row);
            }
        }
    }

    private float cellOf(LoadInput input, int row) {
        float size = 0;
        for (int a = 0; a < items.sizes.columns.length; a++) {
            size = Math.max(
                    size, packed.half(input.half(a).get(row), input.centre(a).get(row)));
        }
        GridLevel level = grid.levelFor(size);
        int slice = packed.solid ? level.slice(local(input, row, 2)) : 0;
        return CellNumbers.encode(
                level.cell(level.column(local(input, row, 0)), level.row(local(input, row, 1)), slice));
    }

    private float local(LoadInput input, int row, int axis) {
        return (float) (input.centre(axis).get(row) - packed.origin(axis));
    }
}
