package dev.throng.world.space;

import dev.throng.world.Cluster;
import dev.throng.world.Field;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.column.Permutation;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.query.Matcher;
import dev.throng.world.table.Table;
import dev.throng.world.time.Clock;
import java.util.Arrays;
import java.util.List;

/**
 * Keeps tables sorted along a Z-order curve. Drift is judged from a sample of the rows, so it costs next to nothing and
 * there is no state to save: when to sort follows from the tick and the positions alone.
 */
final class SpatialRowOrder {
    private static final int TICKS_BETWEEN_LOOKS = 8;
    private static final int SAMPLES = 256;
    private static final int GROUPS = 8;

    /** Sorted rows have none of their pairs in the wrong order, and shuffled rows half. */
    private static final double TOLERATED_DISORDER = 0.25;

    private static final int DIGIT_BITS = 11;

    private final Clock clock;
    private final List<Field<?>> centre;
    private final Matcher members;
    private final Matcher wanted;
    private final TypeStore[] stores;
    private final Object[] columns;
    private final double[] loader;
    private final int bitsAnAxis;
    private final int[] counts = new int[1 << DIGIT_BITS];
    private final Permutation permutation = new Permutation();
    private double scale;

    // Each is a key in the high half above a row in the low half.
    private long[] entries = new long[0];
    private long[] spare = new long[0];

    SpatialRowOrder(TypeStores all, Clock clock, List<Field<?>> centre, Matcher members, Matcher wanted) {

        this.clock = clock;
        this.centre = centre;
        this.members = members;
        this.wanted = wanted;
        stores = centre.stream().map(field -> all.of(field.owner())).toArray(TypeStore[]::new);
        columns = new Object[centre.size()];
        loader = new double[centre.size()];
        bitsAnAxis = Integer.SIZE / centre.size();
    }

    void maintain() {
        if (clock.tick % TICKS_BETWEEN_LOOKS != 1) {
            return;
        }
        List<Table> tables = wanted.candidates();
        for (int i = 0; i < tables.size(); i++) {
            Table table = tables.get(i);
            if (table.size() > 2 * Cluster.SIZE && members.enter(table) && wanted.enter(table)) {
                fitCurve(table);
                if (disorder(table) > TOLERATED_DISORDER) {
                    sort(table);
                }
            }
        }
    }

    private static int sample(int number, int rows) {
        return (int) ((long) number * rows / SAMPLES);
    }

    /** A row without a position has NaN, which no comparison picks and which lands at the curve's start. */
    private double coordinate(Table table, int axis, int row) {
        int at = stores[axis].rowOf(table, row);
        return at < 0 ? Double.NaN : ColumnArrays.floating(columns[axis], at);
    }

    /** Snaps the curve to powers of two, so that it stays the same while the entities mill about. */
    private void fitCurve(Table table) {
        double span = Double.MIN_NORMAL;
        for (int axis = 0; axis < columns.length; axis++) {
            columns[axis] = stores[axis].values.at(stores[axis].blockOf(table))
                    .columns[centre.get(axis).column()];
            loader[axis] = -reach(table, axis, -1);
            span = Math.max(span, reach(table, axis, 1) - loader[axis]);
        }
        double side = Math.scalb(1.0, Math.getExponent(span) + 1);
        for (int axis = 0; axis < columns.length; axis++) {
            loader[axis] = (Math.floor(loader[axis] / side) - 1) * side;
        }
        scale = (1 << bitsAnAxis) / (4 * side);
    }

    /**
     * Returns how far the rows reach in one direction, by the group of samples that reaches least far. So a few strays
     * do not stretch the curve until all the rest share a cell.
     */
    private double reach(Table table, int axis, int direction) {
        double reach = Double.POSITIVE_INFINITY;
        for (int group = 0; group < GROUPS; group++) {
            double most = Double.NEGATIVE_INFINITY;
            for (int number = group; number < SAMPLES; number += GROUPS) {
                double value = direction * coordinate(table, axis, sample(number, table.size()));
                most = value > most ? value : most;
            }
            reach = Double.isFinite(most) ? Math.min(reach, most) : reach;
        }
        return Double.isFinite(reach) ? reach : 0;
    }

    private long key(Table table, int row) {
        long key = 0;
        for (int axis = 0; axis < columns.length; axis++) {
            int cell = (int) ((coordinate(table, axis, row) - loader[axis]) * scale);
            int clamped = Math.max(0, Math.min((1 << bitsAnAxis) - 1, cell));
            key |= (columns.length == 2 ? spreadByTwo(clamped) : spreadByThree(clamped)) << axis;
        }
        return key;
    }

    private static long spreadByTwo(long bits) {
        long spread = (bits | (bits << 8)) & 0x00FF00FFL;
        spread = (spread | (spread << 4)) & 0x0F0F0F0FL;
        spread = (spread | (spread << 2)) & 0x33333333L;
        return (spread | (spread << 1)) & 0x55555555L;
    }

    private static long spreadByThree(long bits) {
        long spread = (bits | (bits << 16)) & 0x030000FFL;
        spread = (spread | (spread << 8)) & 0x0300F00FL;
        spread = (spread | (spread << 4)) & 0x030C30C3L;
        return (spread | (spread << 2)) & 0x09249249L;
    }

    /** Returns the share of rows that belong after the row a cluster further on. */
    private double disorder(Table table) {
        int wrong = 0;
        for (int number = 0; number < SAMPLES; number++) {
            int row = sample(number, table.size() - Cluster.SIZE);
            wrong += key(table, row) > key(table, row + Cluster.SIZE) ? 1 : 0;
        }
        return (double) wrong / SAMPLES;
    }

    private void sort(Table table) {
        int size = table.size();
        if (entries.length < size) {
            entries = new long[table.capacity()];
            spare = new long[table.capacity()];
        }
        for (int row = 0; row < size; row++) {
            entries[row] = (key(table, row) << Integer.SIZE) | row;
        }
        for (int shift = Integer.SIZE; shift < Long.SIZE; shift += DIGIT_BITS) {
            sortByDigit(size, shift);
        }
        permutation.prepare(table.capacity());
        for (int row = 0; row < size; row++) {
            permutation.sources[row] = (int) entries[row];
        }
        table.permute(permutation);
    }

    private void sortByDigit(int size, int shift) {
        int mask = counts.length - 1;
        Arrays.fill(counts, 0);
        for (int i = 0; i < size; i++) {
            counts[(int) (entries[i] >>> shift) & mask]++;
        }
        for (int digit = 0, start = 0; digit < counts.length; digit++) {
            start += counts[digit];
            counts[digit] = start - counts[digit];
        }
        for (int i = 0; i < size; i++) {
            spare[counts[(int) (entries[i] >>> shift) & mask]++] = entries[i];
        }
        long[] sorted = spare;
        spare = entries;
        entries = sorted;
    }
}
