package dev.throng.spatial.embed;

import dev.throng.spatial.item.LoadInput;
import dev.throng.spatial.item.RealInput;
import org.jspecify.annotations.Nullable;

/** The columns of one of an owner's tables, from which a {@link ManagedIndex} reads items. It keeps references, not copies. */
public final class OwnerColumns {
    final LoadInput input = new LoadInput();

    /** Makes a set with no arrays yet. */
    public OwnerColumns() {}

    /** Takes ids from an array. */
    public void ids(int[] ids) {
        input.ids.set(ids);
    }

    /** Takes the centres along an axis from a {@code float[]} or a {@code double[]}. */
    public void centres(int axis, Object column) {
        aim(input.centre(axis), column, 0);
    }

    /** Takes the half-sizes along an axis from such an array, or with null gives every row the constant. */
    public void halfSizes(int axis, @Nullable Object column, double constant) {
        aim(input.half(axis), column, constant);
    }

    /** Takes layers from an {@code int[]} or a {@code long[]}, or with null gives every row the constant. */
    public void layers(@Nullable Object column, long constant) {
        if (column instanceof int[] ints) {
            input.layers.set(ints);
        } else if (column instanceof long[] longs) {
            input.layers.set(longs);
        } else {
            input.layers.set(constant);
        }
    }

    /**
     * Says what only a load needs to know.
     *
     * @param rows the number of rows, which is at least 1
     * @param members a bit for each row that is an item
     * @param count how many are
     * @param keyHighs the high half of each item's key, whose low half is its id
     */
    public void items(int rows, long[] members, int count, int[] keyHighs) {
        input.rows = rows;
        input.members = members;
        input.count = count;
        input.keyHighs = keyHighs;
    }

    private static void aim(RealInput input, @Nullable Object column, double constant) {
        if (column instanceof float[] floats) {
            input.set(floats);
        } else if (column instanceof double[] doubles) {
            input.set(doubles);
        } else {
            input.set(constant);
        }
    }
}
