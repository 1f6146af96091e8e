package dev.throng.spatial.shape;

import dev.throng.spatial.Angles;
import java.util.Collections;
import java.util.List;

/** The part of a ball within an angle of an axis. In the plane z = 0 it is a sector. */
final class Cone implements ExactShape {
    private final double[] apex = new double[3];
    private final double[] axis = new double[3];
    private double radius;
    private double halfAngle = Double.NaN;
    private double cos;
    private double sin;

    void set(double x, double y, double z, double radius, double dirX, double dirY, double dirZ, double halfAngle) {
        apex[0] = x;
        apex[1] = y;
        apex[2] = z;
        axis[0] = dirX;
        axis[1] = dirY;
        axis[2] = dirZ;
        this.radius = Math.min(radius, 1e151);
        if (halfAngle != this.halfAngle) {
            this.halfAngle = halfAngle;
            cos = Angles.cos(halfAngle);
            sin = Angles.sin(halfAngle);
        }
    }

    /** Tests an item that is known to touch the ball. */
    @Override
    public boolean touches(RoundedBox item) {
        if (item.coreIsPoint()) {
            return touchesBall(item.minX - apex[0], item.minY - apex[1], item.minZ - apex[2], item.radius);
        }
        // Over the part of a box inside the ball, the angle to the axis is least on the axis itself, on an edge, or on
        // the circle in which a face cuts the sphere.
        if (holds(
                        0,
                        item.clamp(0, apex[0]) - apex[0],
                        item.clamp(1, apex[1]) - apex[1],
                        item.clamp(2, apex[2]) - apex[2])
                || Ray.enter(item, apex[0], apex[1], apex[2], axis[0], axis[1], axis[2]) <= radius) {
            return true;
        }
        for (int a = 0; a < 3; a++) {
            int b = (a + 1) % 3;
            int c = (a + 2) % 3;
            for (int corner = 0; corner < 4; corner++) {
                if (touchesEdge(item, a, side(item, b, corner & 1), side(item, c, corner >> 1))) {
                    return true;
                }
            }
            if (touchesRim(item, a, side(item, a, 0)) || touchesRim(item, a, side(item, a, 1))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void describe(List<Double> values) {
        Collections.addAll(values, axis[0], axis[1], axis[2], halfAngle);
    }

    private boolean touchesBall(double x, double y, double z, double reach) {
        if (holds(0, x, y, z)) {
            return true;
        }
        // In the plane through the axis and the centre, what is nearest is the cone's straight side.
        double along = x * axis[0] + y * axis[1] + z * axis[2];
        double across = across(0, x, y, z);
        double t = Math.max(0, Math.min(radius, along * cos + across * sin));
        return square(along - t * cos) + square(across - t * sin) <= reach * reach;
    }

    /** Tests the edge along axis {@code a} that lies at {@code v} and {@code w} on the next two axes. */
    private boolean touchesEdge(RoundedBox item, int a, double v, double w) {
        double offset = v * v + w * w;
        double chord = Math.sqrt(radius * radius - offset);
        double from = Math.max(side(item, a, 0), -chord);
        double to = Math.min(side(item, a, 1), chord);
        if (!(from <= to)) {
            return false;
        }
        double turn = axis[a] * offset / (v * axis[(a + 1) % 3] + w * axis[(a + 2) % 3]);
        return holds(a, from, v, w) || holds(a, to, v, w) || (turn > from && turn < to && holds(a, turn, v, w));
    }

    /** Tests the point nearest the axis on the circle in which the face at {@code u} cuts the sphere. */
    private boolean touchesRim(RoundedBox item, int a, double u) {
        int b = (a + 1) % 3;
        int c = (a + 2) % 3;
        double rim = Math.sqrt(radius * radius - u * u);
        double lean = Math.sqrt(square(axis[b]) + square(axis[c]));
        double v = lean == 0 ? rim : rim * axis[b] / lean;
        double w = lean == 0 ? 0 : rim * axis[c] / lean;
        return v >= side(item, b, 0)
                && v <= side(item, b, 1)
                && w >= side(item, c, 0)
                && w <= side(item, c, 1)
                && holds(a, u, v, w);
    }

    /** Says whether an offset from the apex, given from axis {@code a} on, is within the angle. */
    private boolean holds(int a, double u, double v, double w) {
        double along = u * axis[a] + v * axis[(a + 1) % 3] + w * axis[(a + 2) % 3];
        double across = across(a, u, v, w);
        // The tolerance lets a point on the side count, though pi / 4 has no exact sine.
        return along * sin - across * cos >= -1e-15 * (Math.abs(along) + across) && (along >= 0 || cos < 1e-15);
    }

    private double across(int a, double u, double v, double w) {
        double du = axis[a];
        double dv = axis[(a + 1) % 3];
        double dw = axis[(a + 2) % 3];
        return Math.sqrt(square(v * dw - w * dv) + square(w * du - u * dw) + square(u * dv - v * du));
    }

    private double side(RoundedBox item, int a, int high) {
        return (high == 0 ? item.min(a) : item.max(a)) - apex[a];
    }

    private static double square(double value) {
        return value * value;
    }
}
