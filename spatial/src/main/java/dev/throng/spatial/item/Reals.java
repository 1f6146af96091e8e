package dev.throng.spatial.item;

/** Coordinates or sizes for a batch. */
public final class Reals extends Input {
    float[] floats = Capacity.NO_FLOATS;

    private double[] doubles = Capacity.NO_DOUBLES;
    private double constant;
    private float constantFloat;

    Reals(String name) {
        super(name);
    }

    public void set(double value) {
        constant = value;
        constantFloat = (float) value + 0f;
        aim(CONSTANT, Integer.MAX_VALUE);
    }

    public void set(float[] values) {
        aim(NARROW, values.length);
        floats = values;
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

    float getFloat(int i) {
        return kind == CONSTANT ? constantFloat : (kind == NARROW ? floats[i] : (float) doubles[i]) + 0f;
    }
}
