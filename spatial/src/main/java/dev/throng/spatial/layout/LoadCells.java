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

    LoadCells(GridLayout grid) {
        this.grid = grid;
        items = grid.items;
        packed = grid.packed;
    }

    /** Writes each row's cell into the input's part of an array, or -1 if it is no item. The first row starts a word. */
    void find(LoadInput input, int from, int to, int[] cells) {
        boolean floats = !items.wide && !grid.finest.hashed;
        for (int a = 0; a < items.dimensions; a++) {
            floats &= input.centre(a).isFloats();
        }
        if (floats) {
            findFinest(input, from, to, cells);
            refindLarge(input, from, to, cells);
        } else {
            for (int row = from; row < to; row++) {
                cells[input.first + row] = cellOf(input, row);
            }
        }
        for (int word = from >>> 6; input.count < input.rows && word << 6 < to; word++) {
            long others = ~input.members[word] & (-1L >>> Math.max(0, ((word + 1) << 6) - to));
            for (; others != 0; others &= others - 1) {
                cells[input.first + (word << 6) + Long.numberOfTrailingZeros(others)] = -1;
            }
        }
    }

    private void findFinest(LoadInput input, int from, int to, int[] cells) {
        GridLevel level = grid.finest;
        findFlat(level, input.centre(0).floats, input.centre(1).floats, from, to, cells, input.first);
        if (items.dimensions == 3) {
            addSlices(level, input.centre(2).floats, from, to, cells, input.first);
        }
    }

    private static void findFlat(GridLevel level, float[] x, float[] y, int from, int to, int[] cells, int first) {
        float cornerX = level.cornerX;
        float cornerY = level.cornerY;
        float scaleX = level.scaleX;
        float scaleY = level.scaleY;
        int lastX = level.lastX;
        int lastY = level.lastY;
        int stride = level.strideY;
        int base = level.base;
        for (int row = from; row < to; row++) {
            cells[first + row] = base
                    + CellNumbers.of((x[row] - cornerX) * scaleX, lastX)
                    + CellNumbers.of((y[row] - cornerY) * scaleY, lastY) * stride;
        }
    }

    private static void addSlices(GridLevel level, float[] z, int from, int to, int[] cells, int first) {
        float corner = level.cornerZ;
        float scale = level.scaleZ;
        int last = level.lastZ;
        int stride = level.strideZ;
        for (int row = from; row < to; row++) {
            cells[first + row] += CellNumbers.of((z[row] - corner) * scale, last) * stride;
        }
    }

    private void refindLarge(LoadInput input, int from, int to, int[] cells) {
        float limit = grid.finest.limit;
        for (int a = 0; !grid.isBare() && a < items.sizes.columns.length; a++) {
            RealInput halves = input.half(a);
            for (int row = halves.skipUpTo(limit, from, to); row < to; row = halves.skipUpTo(limit, row + 1, to)) {
                cells[input.first + row] = cellOf(input, row);
            }
        }
    }

    private int cellOf(LoadInput input, int row) {
        float size = 0;
        for (int a = 0; a < items.sizes.columns.length; a++) {
            size = Math.max(
                    size, packed.half(input.half(a).get(row), input.centre(a).get(row)));
        }
        GridLevel level = grid.levelFor(size);
        int slice = packed.solid ? level.slice(local(input, row, 2)) : 0;
        return level.cell(level.column(local(input, row, 0)), level.row(local(input, row, 1)), slice);
    }

    private float local(LoadInput input, int row, int axis) {
        return (float) (input.centre(axis).get(row) - packed.origin(axis));
    }
}
