package dev.throng.spatial.layout;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import java.util.Arrays;
import java.util.Objects;

/** All that decides the order of slots, besides the items and the spec, and what the items were like when it was chosen. */
public final class Tuning {
    private static final long FORMAT = 0x5350_4154_0000_0001L;
    private static final int LENGTH = 19;
    private static final Structure[] STRUCTURES = Structure.values();

    /** Never {@code AUTO}. */
    public Structure structure = Structure.SCAN;
    /** The point that packed coordinates are relative to. */
    public final double[] origin = new double[3];

    /** The box that is divided, relative to the origin, and the size of the finest cells. */
    final double[] corner = new double[3], extent = new double[3], cell = new double[3];
    /** The greatest half-size on the finest level. */
    double limit;
    /** The least size of a hash's table. */
    int buckets;

    /** The number of items that the tuning was chosen for, or -1 if there is no tuning. */
    int size = -1;

    private long cost;
    private int oversized;

    static double cellsAcross(double extent, double cell) {
        return Math.max(1, Math.ceil(extent / cell));
    }

    public boolean isGrid() {
        return structure == Structure.GRID || structure == Structure.HASH || structure == Structure.MULTI_GRID;
    }

    /** Says whether there is a tuning that is not hopeless for so many items. */
    public boolean canHold(int items) {
        return size >= 0 && items <= 4L * size + 64;
    }

    /** Says whether the items have changed enough to be worth tuning again. */
    public boolean isOutgrown(int items, Layout layout) {
        if (items > size + size / 2 + 8 || items < size / 2 - 8) {
            return true;
        }
        // Neighbours in the same cell, as the average item sees them.
        double then = (cost - size) / (size + 1.0);
        double now = (layout.cost - items) / (items + 1.0);
        return now > 1.5 * then + 1 || now < then / 2 - 0.25 || Math.abs(layout.oversized - oversized) > items / 8 + 8;
    }

    /** Becomes a copy of the tuning that a layout was just built with. */
    public void record(Tuning other, int items, Layout layout) {
        copyFrom(other);
        size = items;
        cost = layout.cost;
        oversized = layout.oversized;
    }

    public void copyFrom(Tuning other) {
        structure = other.structure;
        System.arraycopy(other.origin, 0, origin, 0, 3);
        System.arraycopy(other.corner, 0, corner, 0, 3);
        System.arraycopy(other.extent, 0, extent, 0, 3);
        System.arraycopy(other.cell, 0, cell, 0, 3);
        limit = other.limit;
        buckets = other.buckets;
        size = other.size;
        cost = other.cost;
        oversized = other.oversized;
    }

    /** Says whether another tuning would give the same layout. */
    public boolean laysOutLike(Tuning other) {
        return structure == other.structure
                && limit == other.limit
                && buckets == other.buckets
                && Arrays.equals(origin, other.origin)
                && Arrays.equals(corner, other.corner)
                && Arrays.equals(extent, other.extent)
                && Arrays.equals(cell, other.cell);
    }

    /** Sums up the settings that a saved tuning is only good for. */
    public static long fingerprint(IndexSpec spec) {
        return Objects.hash(
                spec.structure().name(),
                spec.precision().name(),
                spec.shape().name(),
                spec.dimensions(),
                spec.levelSizes(),
                spec.origin(),
                spec.farCorner());
    }

    /** Writes the tuning, and returns the number of values. */
    public int save(long fingerprint, long[] saved) {
        if (size < 0) {
            return 0;
        }
        for (int a = 0; a < 3; a++) {
            saved[a] = Double.doubleToLongBits(origin[a]);
            saved[3 + a] = Double.doubleToLongBits(corner[a]);
            saved[6 + a] = Double.doubleToLongBits(extent[a]);
            saved[9 + a] = Double.doubleToLongBits(cell[a]);
        }
        saved[12] = Double.doubleToLongBits(limit);
        saved[13] = buckets;
        saved[14] = size;
        saved[15] = cost;
        saved[16] = oversized;
        saved[17] = structure.name().hashCode();
        saved[18] = FORMAT;
        saved[LENGTH] = seal(saved, fingerprint);
        return LENGTH + 1;
    }

    /** Takes a saved tuning, or becomes none. Returns false if it was damaged, or meant for another version or spec. */
    public boolean restore(long fingerprint, long[] saved, int length) {
        size = -1;
        if (length != LENGTH + 1 || saved[18] != FORMAT || saved[LENGTH] != seal(saved, fingerprint)) {
            return length == 0;
        }
        for (int a = 0; a < 3; a++) {
            origin[a] = Double.longBitsToDouble(saved[a]);
            corner[a] = Double.longBitsToDouble(saved[3 + a]);
            extent[a] = Double.longBitsToDouble(saved[6 + a]);
            cell[a] = Double.longBitsToDouble(saved[9 + a]);
        }
        limit = Double.longBitsToDouble(saved[12]);
        buckets = (int) saved[13];
        size = (int) saved[14];
        cost = saved[15];
        oversized = (int) saved[16];
        for (Structure named : STRUCTURES) {
            structure = named.name().hashCode() == saved[17] ? named : structure;
        }
        return true;
    }

    private static long seal(long[] saved, long fingerprint) {
        long seal = fingerprint;
        for (int i = 0; i < LENGTH; i++) {
            seal = Long.rotateLeft((seal ^ saved[i]) * 0x9E3779B97F4A7C15L, 29);
        }
        return seal;
    }
}
