package dev.throng.spatial.item;

/** Coordinates or sizes for a batch. */
public final class RealInput extends PutInput {
    private static final int BLOCK = 2048;

    float[] floats = ArraySizes.NO_FLOATS;

    private double[] doubles = ArraySizes.NO_DOUBLES;
    private double constant;

    RealInput(String name) {
        super(name);
    }

    public void set(double value) {
        constant = value;

        aim(CONSTANT, Integer.MAX_VALUE);
    }

    public void set(float[] values) {
        aim(NARROW, values.length);
        floats = values;
    }

    /** Returns its array. It must not be a constant. */
    Object column() {
        return kind == NARROW ? floats : doubles;
    }

    public void set(double[] values) {
        aim(WIDE, values.length);
        doubles = values;
    }

    boolean isFloats() {
        return kind == NARROW;
    }

    double get(int i) {
        return kind == CONSTANT ? constant : kind == NARROW ? floats[i] : doubles[i];
    }

    /** Returns the first index from which a value may lie outside a range, or {@code to}. Rounding can let a near miss by. */
    int skipInside(double min, double max, int from, int to) {
        int i = from;
        if (kind == NARROW && min < max) {
            return skipInside(floats, (float) (min / 2 + max / 2), (float) (max / 2 - min / 2), from, to);
        }
        while (i < to && get(i) >= min && get(i) <= max) {
            i++;
        }
        return i;
    }

    private static int skipInside(float[] values, float middle, float half, int from, int to) {
        int start = from;
        while (to - start >= BLOCK && farthest(values, middle, start, start + BLOCK) <= half) {
            start += BLOCK;
        }
        for (int i = start; i < to; i++) {
            if (!(Math.abs(values[i] - middle) <= half)) {
                return i;
            }
        }
        return to;
    }

    /** A loop with no exit, which the compiler vectorises. */
    private static float farthest(float[] values, float middle, int from, int to) {
        float farthest = 0;
        for (int i = from; i < to; i++) {
            farthest = Math.max(farthest, Math.abs(values[i] - middle));
        }
        return farthest;
    }

    /** Returns the first index from which a value is not from 0 to a limit, or {@code to}. */
    int skipUpTo(double limit, int from, int to) {
        int i = from;
        while (i < to && get(i) >= 0 && get(i) <= limit) {
            i++;
        }
        return i;
    }
}
