package dev.throng.spatial.engine;

import dev.throng.spatial.item.BulkPut;

/** Aims the inputs of a bulk put at a caller's arrays. */
public final class ItemArrays extends BulkPut {
    public void setIds(int[] values) {
        ids.set(values);
    }

    public void setIds(long[] values) {
        ids.set(values);
    }

    public void setLayers(long constant) {
        layers.set(constant);
    }

    public void setLayers(int[] values) {
        layers.set(values);
    }

    public void setLayers(long[] values) {
        layers.set(values);
    }

    public void setCentres(int axis, double constant) {
        centre(axis).set(constant);
    }

    public void setCentres(int axis, float[] values) {
        centre(axis).set(values);
    }

    public void setCentres(int axis, double[] values) {
        centre(axis).set(values);
    }

    public void setHalfSizes(int axis, double constant) {
        half(axis).set(constant);
    }

    public void setHalfSizes(int axis, float[] values) {
        half(axis).set(values);
    }

    public void setHalfSizes(int axis, double[] values) {
        half(axis).set(values);
    }
}
