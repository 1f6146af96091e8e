package dev.throng.spatial.item;

import dev.throng.spatial.SpatialIndex;
import java.util.Arrays;

/** The layers of each row. No column is kept until two items differ. */
public final class ItemLayers {
    /** Whether there is a column. */
    public boolean varied;
    /** The union of all layers that were ever set, which is every item's layers unless they are varied. */
    public long used = SpatialIndex.DEFAULT_LAYERS;

    private long[] ofRow = ArraySizes.NO_LONGS;

    /** Folds 64 layers onto the 32 that kernels test. */
    public static int fold(long layers) {
        return (int) (layers | layers >>> 32);
    }

    public long get(int row) {
        return varied ? ofRow[row] : used;
    }

    /** Says whether a test of folded layers is exact for this mask. */
    public boolean foldsExactly(long mask) {
        return !varied || (fold(mask & used) & fold(~mask & used)) == 0;
    }

    void set(Items items, int row, long layers) {
        if (!varied && layers != used) {
            if (items.size == 1) {
                used = layers;
                return;
            }
            vary(items);
        }
        if (varied) {
            ofRow[row] = layers;
            used |= layers;
        }
    }

    /** Gets ready to take any of an input's first rows. */
    void admit(Items items, IntegerInput values, int rows) {
        if (!varied && (values.get(0) != used || !values.isUniform(rows))) {
            vary(items);
        }
        used |= varied ? values.union(0, rows) : 0;
    }

    /** Takes admitted values, as {@link Column#scatter} does. */
    void scatter(IntegerInput values, int from, int to, int[] rows, int first) {
        for (int i = from; varied && i < to; i++) {
            if (rows[first + i] >= 0) {
                ofRow[rows[first + i]] = values.get(i);
            }
        }
    }

    /** Moves each of the first rows to the one that a list gives. */
    void move(int[] targets, int count, long[] scratch) {
        if (varied) {
            System.arraycopy(ofRow, 0, scratch, 0, count);
            for (int row = 0; row < count; row++) {
                ofRow[targets[row]] = scratch[row];
            }
        }
    }

    private void vary(Items items) {
        varied = true;
        setCapacity(items.slots.length);
        Arrays.fill(ofRow, used);
        items.changes.noteAll();
    }

    void swap(int a, int b) {
        if (varied) {
            long held = ofRow[a];
            ofRow[a] = ofRow[b];
            ofRow[b] = held;
        }
    }

    void setCapacity(int capacity) {
        if (varied && ofRow.length != capacity) {
            ofRow = Arrays.copyOf(ofRow, capacity);
        }
    }

    void copyFrom(ItemLayers other, int rows, int capacity) {
        varied = other.varied;
        used = other.used;
        setCapacity(capacity);
        System.arraycopy(other.ofRow, 0, ofRow, 0, varied ? rows : 0);
    }

    long bytes() {
        return 8L * ofRow.length;
    }
}
