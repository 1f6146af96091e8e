package dev.throng.spatial.shape;

import dev.throng.spatial.Angles;
import java.util.List;

/** The corners of a convex polygon, or of a solid with six faces: four around one face, then the four opposite. */
public final class Corners {
    int dimensions;
    int count;
    /** x, y and z of each corner. */
    double[] corners = new double[24];

    public Corners polygon(double[] xy) {
        if (xy.length < 6 || xy.length % 2 != 0) {
            throw Checks.bad("number of coordinates", xy.length, "x and y of three or more corners");
        }
        begin(2, xy.length / 2);
        for (int i = 0; i < count; i++) {
            put(i, xy[2 * i], xy[2 * i + 1], 0);
        }
        return this;
    }

    public Corners frustum(double[] xyz) {
        if (xyz.length != 24) {
            throw Checks.bad("number of coordinates", xyz.length, "x, y and z of eight corners");
        }
        begin(3, 8);
        for (int i = 0; i < 8; i++) {
            put(i, xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]);
        }
        return this;
    }

    public Corners rotatedBox(double x, double y, double halfX, double halfY, double angle) {
        if (!Double.isFinite(angle)) {
            throw Checks.bad("angle", angle, "a finite number of radians");
        }
        rotatedBox(x, y, 0, halfX, halfY, 0, 0, 0, Angles.sin(angle / 2), Angles.cos(angle / 2));
        begin(2, 4);
        return this;
    }

    public Corners rotatedBox(
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ,
            double qx,
            double qy,
            double qz,
            double qw) {
        Checks.size("half-size", Math.min(halfX, Math.min(halfY, halfZ)));
        double scale = 2 / (qx * qx + qy * qy + qz * qz + qw * qw);
        if (!(scale > 0 && Double.isFinite(scale))) {
            throw Checks.bad("quaternion", List.of(qx, qy, qz, qw), "a finite one that is not zero");
        }
        begin(3, 8);
        for (int i = 0; i < 8; i++) {
            double u = ((i + 1) & 2) == 0 ? -halfX : halfX;
            double v = (i & 2) == 0 ? -halfY : halfY;
            double w = i < 4 ? -halfZ : halfZ;
            double tx = scale * (qy * w - qz * v);
            double ty = scale * (qz * u - qx * w);
            double tz = scale * (qx * v - qy * u);
            put(
                    i,
                    x + (u + qw * tx + qy * tz - qz * ty),
                    y + (v + qw * ty + qz * tx - qx * tz),
                    z + (w + qw * tz + qx * ty - qy * tx));
        }
        return this;
    }

    private void begin(int dimensions, int count) {
        this.dimensions = dimensions;
        this.count = count;
        if (corners.length < 3 * count) {
            corners = new double[3 * count];
        }
    }

    private void put(int i, double x, double y, double z) {
        Checks.point(x, y, z);
        corners[3 * i] = x;
        corners[3 * i + 1] = y;
        corners[3 * i + 2] = z;
    }
}
