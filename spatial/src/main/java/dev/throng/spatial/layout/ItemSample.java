package dev.throng.spatial.layout;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Sorting;
import java.util.Arrays;

/** Some of an index's items, chosen by their rank in id order alone, and the statistics that tuning needs. */
final class ItemSample {
    private static final ThreadLocal<ItemSample> OF_THREAD = ThreadLocal.withInitial(ItemSample::new);
    private static final int SIZE = 3;

    int count;
    /** The share of the sample that the last {@link #load} found alone in a cell. */
    double lonely;

    /** x, y, z and the greatest half-size. */
    private final double[][] values = new double[4][0];

    private int population;
    private int[] keys = ArraySizes.NO_INTS;
    private int[] order = ArraySizes.NO_INTS;
    private long[] cells = ArraySizes.NO_LONGS;
    private int[] counts = ArraySizes.NO_INTS;

    /** Samples items whose rows are in order of id, into this thread's scratch. */
    static ItemSample of(Items items) {
        ItemSample sample = OF_THREAD.get();
        sample.take(items);
        return sample;
    }

    /** Returns the coordinate that has a share of the sample below it, never counting a single outlier at an end. */
    double quantile(int axis, double share) {
        int guard = count > 8 && share > 0 && share < 1 ? 1 : 0;
        int rank = Math.max(guard, Math.min(count - 1 - guard, (int) (share * count)));
        // The second pass is relative to the result of the first, which makes floats precise enough for doubles.
        double result = 0;
        for (int pass = 0; pass < 2 && count > 0; pass++) {
            for (int i = 0; i < count; i++) {
                keys[i] = Sorting.key((float) (values[axis][i] - result));
                order[i] = i;
            }
            Sorting.select(keys, order, 0, count, rank);
            result = values[axis][order[rank]];
        }
        return result;
    }

    double sizeQuantile(double share) {
        return quantile(SIZE, share);
    }

    /** Estimates how many items the average item shares a cell with, itself included. */
    double load(Tuning tuning, double scale, boolean clamped) {
        int mask = Integer.highestOneBit(4 * count + 1) - 1;
        Arrays.fill(counts, 0, mask + 1, 0);
        long collisions = 0;
        int alone = 0;
        for (int i = 0; i < count; i++) {
            long cell = 0;
            for (int a = 0; a < 3; a++) {
                double offset = values[a][i] - tuning.origin[a] - tuning.corner[a];
                offset = clamped ? Math.max(0, Math.min(tuning.extent[a], offset)) : offset;
                cell = (cell + (long) Math.floor(offset / (scale * tuning.cell[a]))) * 0x9E3779B97F4A7C15L;
            }
            int at = (int) (cell >>> 40) & mask;
            while (counts[at] > 0 && cells[at] != cell) {
                at = (at + 1) & mask;
            }
            cells[at] = cell;
            alone += counts[at] == 0 ? 1 : counts[at] == 1 ? -1 : 0;
            collisions += counts[at]++;
        }
        lonely = (double) alone / Math.max(1, count);
        return count < 2 ? 1 : 1 + 2.0 * collisions * (population - 1) / ((double) count * (count - 1));
    }

    private void take(Items items) {
        population = items.size();
        count = (int) Math.min(population, Math.max(256, Math.min(16384, 6 * Math.sqrt(population))));
        if (keys.length < count || counts.length == 0) {
            int length = ArraySizes.ample(count);
            Arrays.setAll(values, axis -> new double[length]);
            keys = new int[length];
            order = new int[length];
            cells = new long[4 * length];
            counts = new int[4 * length];
        }
        int row = -1;
        int rank = -1;
        for (int i = 0; i < count; i++) {
            // One item from each stretch, at a scattered place in it, so that a lattice does not alias.
            int from = (int) ((long) i * population / count);
            int to = (int) ((i + 1L) * population / count);
            long noise = (i + 1) * 0x9E3779B97F4A7C15L;
            int wanted = from + (int) ((((noise ^ noise >>> 31) * 0xBF58476D1CE4E5B9L) >>> 33) % (to - from));
            if (items.rowLimit == population) {
                row = wanted;
            } else {
                while (rank < wanted) {
                    rank += items.isLive(++row) ? 1 : 0;
                }
            }
            for (int a = 0; a < 3; a++) {
                values[a][i] = items.centre(row, a);
            }
            values[SIZE][i] = Math.max(items.half(row, 0), Math.max(items.half(row, 1), items.half(row, 2)));
        }
    }
}
