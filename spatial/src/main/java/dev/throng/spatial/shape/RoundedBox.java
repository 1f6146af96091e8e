package dev.throng.spatial.shape;

import dev.throng.spatial.Wrapping;

/**
 * A rounded box: all points within a radius of a core box. Points, boxes and spheres are its special cases, so one test
 * serves every pairing of them. In 2D, z is 0.
 */
public final class RoundedBox {
    public double minX, minY, minZ, maxX, maxY, maxZ;
    public double radius;

    public RoundedBox set(double minX, double minY, double minZ, double maxX, double maxY, double maxZ, double radius) {
        this.minX = minX;
        this.minY = minY;
        this.minZ = minZ;
        this.maxX = maxX;
        this.maxY = maxY;
        this.maxZ = maxZ;
        this.radius = radius;
        return this;
    }

    public RoundedBox set(RoundedBox other) {
        return set(other.minX, other.minY, other.minZ, other.maxX, other.maxY, other.maxZ, other.radius);
    }

    public RoundedBox ball(double x, double y, double z, double radius) {
        return set(x, y, z, x, y, z, radius);
    }

    public void setAlong(int axis, double min, double max) {
        set(
                axis == 0 ? min : minX,
                axis == 1 ? min : minY,
                axis == 2 ? min : minZ,
                axis == 0 ? max : maxX,
                axis == 1 ? max : maxY,
                axis == 2 ? max : maxZ,
                radius);
    }

    public RoundedBox move(double x, double y, double z) {
        return set(minX + x, minY + y, minZ + z, maxX + x, maxY + y, maxZ + z, radius);
    }

    /** Writes the seven values, in the order that {@code set} takes them. */
    public void store(double[] out, int at) {
        out[at] = minX;
        out[at + 1] = minY;
        out[at + 2] = minZ;
        out[at + 3] = maxX;
        out[at + 4] = maxY;
        out[at + 5] = maxZ;
        out[at + 6] = radius;
    }

    public double min(int axis) {
        return axis == 0 ? minX : axis == 1 ? minY : minZ;
    }

    public double max(int axis) {
        return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
    }

    /** Returns the middle of the core along an axis, or 0 if it is infinite both ways. */
    public double centre(int axis) {
        double centre = min(axis) / 2 + max(axis) / 2;
        return Double.isNaN(centre) ? 0 : centre;
    }

    public boolean coreIsPoint() {
        return minX == maxX && minY == maxY && minZ == maxZ;
    }

    /** Says whether the gap to another box is at most {@code margin}. */
    public boolean isWithin(RoundedBox other, double margin) {
        double x = Math.max(0, Math.max(minX - other.maxX, other.minX - maxX));
        double y = Math.max(0, Math.max(minY - other.maxY, other.minY - maxY));
        double z = Math.max(0, Math.max(minZ - other.maxZ, other.minZ - maxZ));
        double reach = radius + other.radius + margin;
        return x * x + y * y + z * z <= reach * reach;
    }

    /** Gives what {@link #isWithin} does, faster, for boxes that are both finite. */
    public boolean isNear(RoundedBox other, double margin) {
        double x = gap(0, minX - other.maxX, maxX - other.minX);
        double y = gap(0, minY - other.maxY, maxY - other.minY);
        double z = gap(0, minZ - other.maxZ, maxZ - other.minZ);
        double reach = radius + other.radius + margin;
        return x * x + y * y + z * z <= reach * reach;
    }

    /** Returns the distance from a finite point, which is 0 inside. */
    public double distance(double x, double y, double z) {
        double dx = gap(x, minX, maxX);
        double dy = gap(y, minY, maxY);
        double dz = gap(z, minZ, maxZ);
        return positive(Math.sqrt(dx * dx + dy * dy + dz * dz) - radius);
    }

    /** Returns the distance from a finite point by the shortest way round. The box must be finite too. */
    public double distance(Wrapping wrapping, double x, double y, double z) {
        if (!wrapping.wraps()) {
            return distance(x, y, z);
        }
        return distance(
                wrapping.nearest(0, centre(0), x),
                wrapping.nearest(1, centre(1), y),
                wrapping.nearest(2, centre(2), z));
    }

    /** Returns the distance from a point to the farthest point of this box. */
    public double farthest(double x, double y, double z) {
        double dx = Math.max(x - minX, maxX - x);
        double dy = Math.max(y - minY, maxY - y);
        double dz = Math.max(z - minZ, maxZ - z);
        return Math.sqrt(dx * dx + dy * dy + dz * dz) + radius;
    }

    /** Returns the point of the core that is nearest to a value along an axis. */
    public double clamp(int axis, double value) {
        return Math.max(min(axis), Math.min(max(axis), value));
    }

    /** Returns the distance from a value to an interval. */
    public static double gap(double value, double min, double max) {
        double before = min - value;
        double after = value - max;
        return ((before + Math.abs(before)) + (after + Math.abs(after))) * 0.5;
    }

    /** Returns exactly max(value, 0) for what is finite, with no branch and at a third of the cost of Math.max. */
    public static double positive(double value) {
        return (value + Math.abs(value)) * 0.5;
    }
}
