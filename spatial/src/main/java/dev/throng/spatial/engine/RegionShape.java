package dev.throng.spatial.engine;

import dev.throng.spatial.Angles;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.shape.QueryShape;
import java.util.List;

/** The shape of a caller's region, which turns each way of describing a convex shape into its corners. */
public final class RegionShape extends QueryShape {
    /** x, y and z of each corner. */
    private double[] corners = new double[24];

    public void polygon(double[] xy) {
        if (xy.length < 6 || xy.length % 2 != 0) {
            throw Checks.bad("number of coordinates", xy.length, "x and y of three or more corners");
        }
        int count = xy.length / 2;
        if (corners.length < 3 * count) {
            corners = new double[3 * count];
        }
        for (int i = 0; i < count; i++) {
            put(i, xy[2 * i], xy[2 * i + 1], 0);
        }
        convex(2, corners, count);
    }

    public void frustum(double[] xyz) {
        if (xyz.length != 24) {
            throw Checks.bad("number of coordinates", xyz.length, "x, y and z of eight corners");
        }
        for (int i = 0; i < 8; i++) {
            put(i, xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
        }
        convex(3, corners, 8);
    }

    public void rotatedBox(double x, double y, double halfX, double halfY, double angle) {
        if (!Double.isFinite(angle)) {
            throw Checks.bad("angle", angle, "a finite number of radians");
        }
        turnBox(halfX, halfY, 0, 0, 0, Angles.sin(angle / 2), Angles.cos(angle / 2));
        placeBox(2, x, y, 0);
    }

    /** Lays out the corners of a box around the origin, turned by a quaternion. {@link #placeBox} must follow. */
    public void turnBox(double halfX, double halfY, double halfZ, double qx, double qy, double qz, double qw) {
        Checks.size("half-size", Math.min(halfX, Math.min(halfY, halfZ)));
        double scale = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw Checks.bad("quaternion", List.of(qx, qy, qz, qw), "a finite one that is not zero");
        }
        for (int i = 0; i < 8; i++) {
            double u = ((i + 1) & 2) == 0 ? -halfX : halfX;
            double v = (i & 2) == 0 ? -halfY : halfY;
            double w = i < 4 ? -halfZ : halfZ;
            double tx = scale * (qy * w - qz * v);
            double ty = scale * (qz * u - qx * w);
            double tz = scale * (qx * v - qy * u);
            corners[3 * i] = u + qw * tx + qy * tz - qz * ty;
            corners[3 * i + 1] = v + qw * ty + qz * tx - qx * tz;
            corners[3 * i + 2] = w + qw * tz + qx * ty - qy * tx;
        }
    }

    public void placeBox(int dimensions, double x, double y, double z) {
        for (int i = 0; i < 8; i++) {
            put(i, x + corners[3 * i], y + corners[3 * i + 1], z + corners[3 * i + 2]);
        }
        convex(dimensions, corners, dimensions == 2 ? 4 : 8);
    }

    private void put(int i, double x, double y, double z) {
        Checks.point(x, y, z);
        corners[3 * i] = x;
        corners[3 * i + 1] = y;
        corners[3 * i + 2] = z;
    }
}
