package dev.throng.world.space;

import dev.throng.spatial.Wrapping;
import dev.throng.world.Field;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.table.Table;
import java.util.Arrays;
import java.util.List;

/**
 * Covers a table's positions with equal tiles. They are numbered along x, then y, then z, as the cells of a
 * grid are. Their side is one of a fixed series and their corners are multiples of it, so they stay the same while entities mill about.
 */
final class RowTiles {
    static final int SAMPLES = 256;

    private static final int GROUPS = 8;

    private static final double STEP = 1.25;

    private final List<Field<?>> centre;
    private final Wrapping wrapping;
    private final TypeStore[] stores;
    private final Object[] columns;
    private final double[] least;
    private final double[] most;

    /** For each axis, the number of tiles along it. */
    private final int[] counts;

    private double scale;

    RowTiles(TypeStores all, List<Field<?>> centre, Wrapping wrapping) {
        this.centre = centre;
        this.wrapping = wrapping;
        stores = centre.stream().map(field -> all.of(field.owner())).toArray(TypeStore[]::new);
        columns = new Object[stores.length];
        least = new double[stores.length];
        most = new double[stores.length];
        counts = new int[stores.length];
    }

    /** Returns one of some rows that are spread evenly. */
    static int sample(int number, int rows) {
        return (int) ((long) number * rows / SAMPLES);
    }

    /** Takes as many tiles as leaves at least so many rows to each, on average. */
    void fit(Table table, int rowsATile) {
        double widest = Float.MIN_NORMAL;
        for (int axis = 0; axis < columns.length; axis++) {
            TypeStore store = stores[axis];
            columns[axis] = store.values.at(store.blockOf(table))
                    .columns[centre.get(axis).column()];
            double low = -reach(table, axis, -1);
            double span = Math.max(0, reach(table, axis, 1) - low);
            least[axis] = low - span / 8;
            most[axis] = low + span + span / 8;
            widest = Math.max(widest, span);
        }
        scale = Math.scalb(1.0, -Math.getExponent(widest) - 2);
        while (scale * widest < table.size() && cover(STEP * scale) <= (double) table.size() / rowsATile) {
            scale *= STEP;
        }
        cover(scale);
        for (int axis = 0; axis < columns.length; axis++) {
            least[axis] = Math.floor(least[axis] * scale) / scale;
        }
    }

    /** Counts the tiles along each axis, and returns their product. */
    private double cover(double scale) {
        double tiles = 1;
        for (int axis = 0; axis < columns.length; axis++) {
            counts[axis] = (int) (Math.floor(most[axis] * scale) - Math.floor(least[axis] * scale)) + 1;
            tiles *= counts[axis];
        }
        return tiles;
    }

    /**
     * Returns how far the rows reach in one direction, by the group of samples that reaches least far. So a few strays do not
     * stretch the tiles until all the rest share one.
     */
    private double reach(Table table, int axis, int direction) {
        double reach = Double.POSITIVE_INFINITY;
        for (int group = 0; group < GROUPS; group++) {
            double farthest = Double.NEGATIVE_INFINITY;
            for (int number = group; number < SAMPLES; number += GROUPS) {
                double value = direction * coordinate(table, axis, sample(number, table.size()));
                farthest = value > farthest ? value : farthest;
            }
            reach = Math.abs(farthest) <= Float.MAX_VALUE ? Math.min(reach, farthest) : reach;
        }
        return Double.isFinite(reach) ? reach : 0;
    }

    int count() {
        return counts[0] * counts[1] * (counts.length == 3 ? counts[2] : 1);
    }

    /** Returns the number of tiles along the last axis that has more than one. */
    int strips() {
        int axis = counts.length - 1;
        while (axis > 0 && counts[axis] == 1) {
            axis--;
        }
        return counts[axis];
    }

    int of(Table table, int row) {
        int tile = 0;
        for (int axis = columns.length - 1; axis >= 0; axis--) {
            tile = tile * counts[axis] + step(coordinate(table, axis, row), least[axis], scale, counts[axis]);
        }
        return tile;
    }

    /** Writes the tile of each of some rows. Threads may share the rows. */
    void of(Table table, int from, int to, int[] tiles) {
        Arrays.fill(tiles, from, to, 0);
        for (int axis = columns.length - 1; axis >= 0; axis--) {
            int count = counts[axis];
            double corner = least[axis];
            double scale = this.scale;
            if (stores[axis].rule.isAligned() && !wrapping.wraps(axis) && columns[axis] instanceof float[] values) {
                for (int row = from; row < to; row++) {
                    tiles[row] = tiles[row] * count + step(values[row], corner, scale, count);
                }
            } else {
                for (int row = from; row < to; row++) {
                    tiles[row] = tiles[row] * count + step(coordinate(table, axis, row), corner, scale, count);
                }
            }
        }
    }

    private static int step(double coordinate, double corner, double scale, int count) {
        return Math.max(0, Math.min(count - 1, (int) ((coordinate - corner) * scale)));
    }

    /** A row without a position has NaN, which no comparison picks and which lands in the first tile. */
    private double coordinate(Table table, int axis, int row) {
        int at = stores[axis].rowOf(table, row);
        return at < 0 ? Double.NaN : wrapping.fold(axis, ColumnArrays.floating(columns[axis], at));
    }
}
