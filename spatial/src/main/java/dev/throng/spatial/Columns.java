package dev.throng.spatial;

import dev.throng.spatial.engine.ItemArrays;

/**
 * Names the arrays from which {@link SpatialIndex#putAll} reads items, one item a row. It keeps references, not copies,
 * and can be aimed at other arrays with no garbage.
 *
 * <pre>{@code
 * index.putAll(new Columns().centres(x, y).halfSize(2), 0, x.length);
 * }</pre>
 *
 * <p>Unless set, a row's id is its number, its size is 0 and its layers are {@link SpatialIndex#DEFAULT_LAYERS}.
 */
public final class Columns {
    final ItemArrays arrays = new ItemArrays();

    /** Makes a set with no arrays yet. */
    public Columns() {}

    /** Takes ids from an array. */
    public Columns ids(int[] ids) {
        arrays.setIds(ids);
        return this;
    }

    /** Takes ids from the low 32 bits of each element, which is where an entity's handle has its index. */
    public Columns ids(long[] handles) {
        arrays.setIds(handles);
        return this;
    }

    /** Takes 2D centres from arrays. */
    public Columns centres(float[] x, float[] y) {
        arrays.setCentres(2, 0);
        return centre(0, x).centre(1, y);
    }

    /** Takes 3D centres from arrays. */
    public Columns centres(float[] x, float[] y, float[] z) {
        return centres(x, y).centre(2, z);
    }

    /** Takes 2D centres from arrays. */
    public Columns centres(double[] x, double[] y) {
        arrays.setCentres(2, 0);
        return centre(0, x).centre(1, y);
    }

    /** Takes 3D centres from arrays. */
    public Columns centres(double[] x, double[] y, double[] z) {
        return centres(x, y).centre(2, z);
    }

    /** Takes the centres along one axis (0 for x, 1 for y, 2 for z) from an array. */
    public Columns centre(int axis, float[] values) {
        arrays.setCentres(axis, values);
        return this;
    }

    /** Takes the centres along one axis from an array. */
    public Columns centre(int axis, double[] values) {
        arrays.setCentres(axis, values);
        return this;
    }

    /** Gives every box this half-size along every axis. */
    public Columns halfSize(double half) {
        return halfSize(0, half).halfSize(1, half).halfSize(2, half);
    }

    /** Gives every box this half-size along one axis. */
    public Columns halfSize(int axis, double half) {
        arrays.setHalfSizes(axis, half);
        return this;
    }

    /** Takes the half-sizes of boxes along one axis from an array. */
    public Columns halfSize(int axis, float[] values) {
        arrays.setHalfSizes(axis, values);
        return this;
    }

    /** Takes the half-sizes of boxes along one axis from an array. */
    public Columns halfSize(int axis, double[] values) {
        arrays.setHalfSizes(axis, values);
        return this;
    }

    /** Gives every circle this radius. */
    public Columns radius(double radius) {
        return halfSize(radius);
    }

    /** Takes radii from an array. An index of boxes reads them as half-sizes along every axis. */
    public Columns radii(float[] radii) {
        return halfSize(0, radii).halfSize(1, radii).halfSize(2, radii);
    }

    /** Takes radii from an array. An index of boxes reads them as half-sizes along every axis. */
    public Columns radii(double[] radii) {
        return halfSize(0, radii).halfSize(1, radii).halfSize(2, radii);
    }

    /** Puts every item on these layers. */
    public Columns layers(long layers) {
        arrays.setLayers(layers);
        return this;
    }

    /** Takes layers from an array. */
    public Columns layers(long[] layers) {
        arrays.setLayers(layers);
        return this;
    }

    /** Takes the lower 32 layers from an array. */
    public Columns layers(int[] layers) {
        arrays.setLayers(layers);
        return this;
    }
}
