package dev.throng.spatial.item;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One coordinate or size of every row, as floats or as doubles. */
public final class Column {
    public float[] floats = ArraySizes.NO_FLOATS;

    private final boolean wide;
    private double[] doubles = ArraySizes.NO_DOUBLES;

    Column(boolean wide) {
        this.wide = wide;
    }

    double get(int row) {
        return wide ? doubles[row] : floats[row];
    }

    void set(int row, double value) {
        if (wide) {
            doubles[row] = value;
        } else {
            floats[row] = (float) value;
        }
    }

    /** Takes values from {@code from} on, for the rows from {@code first} on: in a list, if there is one. */
    void take(RealInput values, int from, int count, int @Nullable [] rows, int first) {
        if (wide || !values.isFloats()) {
            for (int i = 0; i < count; i++) {
                set(rows == null ? first + i : rows[first + i], values.get(from + i));
            }
        } else if (rows == null) {
            System.arraycopy(values.floats, from, floats, first, count);
        } else {
            float[] source = values.floats;
            float[] target = floats;
            for (int i = 0; i < count; i++) {
                target[rows[first + i]] = source[from + i];
            }
        }
    }

    void swap(int a, int b) {
        double held = get(a);
        set(a, get(b));
        set(b, held);
    }

    void setCapacity(int capacity) {
        if (wide && doubles.length != capacity) {
            doubles = Arrays.copyOf(doubles, capacity);
        } else if (!wide && floats.length != capacity) {
            floats = Arrays.copyOf(floats, capacity);
        }
    }

    void copyFrom(Column other, int rows, int capacity) {
        setCapacity(capacity);
        System.arraycopy(other.floats, 0, floats, 0, wide ? 0 : rows);
        System.arraycopy(other.doubles, 0, doubles, 0, wide ? rows : 0);
    }

    long bytes() {
        return 4L * floats.length + 8L * doubles.length;
    }
}
