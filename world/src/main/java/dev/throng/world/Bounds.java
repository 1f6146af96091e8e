package dev.throng.world;

import java.util.Arrays;

/** A reusable box in world coordinates. Axis 0 is x, 1 is y and 2 is z. An empty one has each minimum above its maximum. */
public final class Bounds {
    private final double[] min = new double[3];
    private final double[] max = new double[3];

    /** Makes an empty box. */
    public Bounds() {
        clear();
    }

    /** Makes it empty. */
    public void clear() {
        Arrays.fill(min, Double.POSITIVE_INFINITY);
        Arrays.fill(max, Double.NEGATIVE_INFINITY);
    }

    /** Sets its ends along an axis. */
    public void set(int axis, double least, double most) {
        min[axis] = least;
        max[axis] = most;
    }

    /** Says whether it holds no point. */
    public boolean isEmpty() {
        return !(min[0] <= max[0] && min[1] <= max[1] && min[2] <= max[2]);
    }

    /** Returns its lower end along an axis. */
    public double min(int axis) {
        return min[axis];
    }

    /** Returns its upper end along an axis. */
    public double max(int axis) {
        return max[axis];
    }

    /** Says whether it touches a rectangle in x and y. */
    public boolean touches(double minX, double minY, double maxX, double maxY) {
        return !isEmpty() && min[0] <= maxX && minX <= max[0] && min[1] <= maxY && minY <= max[1];
    }

    @Override
    public String toString() {
        return isEmpty() ? "empty" : Arrays.toString(min) + " to " + Arrays.toString(max);
    }
}
