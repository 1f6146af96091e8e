package dev.throng.spatial.item;

import dev.throng.spatial.ItemShape;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The half-sizes or the radius of each row. No column is kept until two items differ. */
public final class ItemSizes {
    /** Whether there are columns. */
    public boolean varied;
    /** One for each axis of a box, one for a radius and none for a point. */
    public final Column[] columns;

    private final boolean wide;
    private final int dimensions;
    /** Every item's half-size along each axis, unless they are varied. */
    private final double[] shared = new double[3];

    ItemSizes(ItemShape shape, int dimensions, boolean wide) {
        this.wide = wide;
        this.dimensions = dimensions;
        columns = new Column[shape == ItemShape.BOX ? dimensions : shape == ItemShape.CIRCLE ? 1 : 0];
        Arrays.setAll(columns, axis -> new Column(wide));
    }

    /** Returns the half-size along an axis, which for a ball is its radius. */
    public double get(int row, int axis) {
        return varied && axis < dimensions ? columns[Math.min(axis, columns.length - 1)].get(row) : shared[axis];
    }

    void set(Items items, int row, double x, double y, double z) {
        for (int a = 0; a < columns.length; a++) {
            double value = a == 0 ? x : a == 1 ? y : z;
            if (!varied && !isShared(a, value)) {
                if (items.size == 1) {
                    Arrays.fill(shared, a, columns.length == 1 ? dimensions : a + 1, wide ? value : (float) value);
                    items.changes.noteAll();
                } else {
                    vary(items);
                }
            }
            if (varied) {
                columns[a].set(row, value);
            }
        }
    }

    /** Says whether taking a batch's sizes cannot make columns appear. */
    boolean keepsForm(RealInput[] values) {
        for (int a = 0; !varied && a < columns.length; a++) {
            if (!values[a].isConstant() || !isShared(a, values[a].get(0))) {
                return false;
            }
        }
        return true;
    }

    /** Makes columns appear if a batch's sizes need them. */
    void admit(Items items, RealInput[] values, int from, int to) {
        for (int a = 0; !varied && a < columns.length; a++) {
            if (!isShared(a, values[a].get(from)) || !values[a].isUniform(from, to)) {
                vary(items);
            }
        }
    }

    /** Takes a batch's sizes, as {@link Column#take} does. */
    void take(Items items, RealInput[] values, int from, int count, int @Nullable [] rows, int first) {
        admit(items, values, from, from + count);
        for (int a = 0; varied && a < columns.length; a++) {
            columns[a].take(values[a], from, count, rows, first);
        }
    }

    void swap(int a, int b) {
        for (int i = 0; varied && i < columns.length; i++) {
            columns[i].swap(a, b);
        }
    }

    void setCapacity(int capacity) {
        for (int a = 0; varied && a < columns.length; a++) {
            columns[a].setCapacity(capacity);
        }
    }

    void copyFrom(ItemSizes other, int rows, int capacity) {
        varied = other.varied;
        System.arraycopy(other.shared, 0, shared, 0, 3);
        for (int a = 0; varied && a < columns.length; a++) {
            columns[a].copyFrom(other.columns[a], rows, capacity);
        }
    }

    private boolean isShared(int axis, double value) {
        return (wide ? value : (float) value) == shared[axis];
    }

    private void vary(Items items) {
        varied = true;
        setCapacity(items.slots.length);
        for (int a = 0; a < columns.length; a++) {
            for (int row = 0; row < items.rowLimit; row++) {
                columns[a].set(row, shared[a]);
            }
        }
        items.changes.noteAll();
    }
}
