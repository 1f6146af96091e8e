package dev.throng.game.body;

import dev.throng.spatial.Wrapping;

/** Any item's shape, as a box that is grown by a radius: a circle has no box, and a box no radius. In 2D, z is 0. */
public final class Body {
    public final double[] centre = new double[3];
    public final double[] half = new double[3];
    public double radius;

    public double x() {
        return centre[0];
    }

    public double y() {
        return centre[1];
    }

    public double z() {
        return centre[2];
    }

    /** Moves it by whole laps of a wrapping world to where it is nearest to a point, so that plain geometry holds between them. */
    public void bringNear(double[] point, Wrapping wrapping) {
        for (int axis = 0; axis < 3 && wrapping.wraps(); axis++) {
            centre[axis] = wrapping.nearest(axis, point[axis], centre[axis]);
        }
    }

    /** Returns the distance from a point to the shape, which is 0 inside it. */
    public double distanceFrom(double[] point) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double gap = Math.max(0, Math.abs(point[axis] - centre[axis]) - half[axis]);
            squared += gap * gap;
        }
        return Math.max(0, Math.sqrt(squared) - radius);
    }
}
