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
            varied = true;
            setCapacity(items.slots.length);
            Arrays.fill(ofRow, used);
            items.changes.noteAll();
        }
        if (varied) {
            ofRow[row] = layers;
            used |= layers;
        }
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
