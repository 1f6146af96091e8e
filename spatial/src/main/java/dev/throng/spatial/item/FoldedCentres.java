package dev.throng.spatial.item;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Precision;
import dev.throng.spatial.Wrapping;
import org.jspecify.annotations.Nullable;

/**
 * Takes one axis of a batch's centres modulo the size of a wrapping world. The caller's array is only read: while it has a value
 * outside, a folded copy of the rows in question stands in for it.
 */
final class FoldedCentres {
    private static final int BLOCK = 1024;

    private final RealInput input;
    private final int axis;
    private float[] floats = ArraySizes.NO_FLOATS;
    private double[] doubles = ArraySizes.NO_DOUBLES;

    /** The caller's array, while a copy stands in for it. */
    private @Nullable Object given;

    FoldedCentres(RealInput input, int axis) {
        this.input = input;
        this.axis = axis;
    }

    /** Rows that the input lacks are left for the put to refuse. */
    void fold(IndexSpec spec, int from, int to) {
        restore();
        Wrapping wrapping = spec.wrapping();
        if (!wrapping.wraps(axis) || input.isConstant() || from < 0) {
            return;
        }
        Object column = input.column();
        int length = column instanceof float[] values ? values.length : ((double[]) column).length;
        if (to > length || areInside(column, spec, from, to)) {
            return;
        }
        given = column;
        if (spec.precision() == Precision.FLOAT) {
            floats = floats.length < length ? new float[length] : floats;
            for (int row = from; row < to; row++) {
                floats[row] = wrapping.fold(axis, (float) wrapping.fold(axis, input.get(row)));
            }
            input.set(floats);
        } else {
            doubles = doubles.length < length ? new double[length] : doubles;
            for (int row = from; row < to; row++) {
                doubles[row] = wrapping.fold(axis, input.get(row));
            }
            input.set(doubles);
        }
    }

    /** Gives the input its own array back, unless it has been given another since. */
    private void restore() {
        boolean standsIn = !input.isConstant() && (input.column() == floats || input.column() == doubles);
        if (standsIn && given instanceof float[] values) {
            input.set(values);
        } else if (standsIn && given instanceof double[] values) {
            input.set(values);
        }
        given = null;
    }

    private boolean areInside(Object column, IndexSpec spec, int from, int to) {
        double size = spec.wrapping().size(axis);
        if (column instanceof float[] values) {
            return areInside(values, size, from, to);
        }
        // A double just below the size could round up to it.
        double limit = spec.precision() == Precision.FLOAT ? Math.nextDown((float) size) : size;
        int row = from;
        while (row < to && input.get(row) >= 0 && input.get(row) < limit) {
            row++;
        }
        return row >= to;
    }

    /** The inner loop has no exit, so the compiler vectorises it. */
    private static boolean areInside(float[] values, double size, int from, int to) {
        for (int start = from; start < to; start += BLOCK) {
            float least = 0;
            float most = 0;
            for (int row = start, end = Math.min(to, start + BLOCK); row < end; row++) {
                least = Math.min(least, values[row]);
                most = Math.max(most, values[row]);
            }
            if (!(least >= 0 && most < size)) {
                return false;
            }
        }
        return true;
    }
}
