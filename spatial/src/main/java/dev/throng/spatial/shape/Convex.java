package dev.throng.spatial.shape;

import java.util.List;

/**
 * A convex polygon or six-faced solid. A box is tested on separating axes, and a ball by its distance to the faces and
 * edges. Everything is relative to the first corner, so that precision does not depend on where the shape is.
 */
final class Convex implements ExactShape {
    private static final int[] FACES = {0, 1, 2, 3, 7, 6, 5, 4, 0, 4, 5, 1, 1, 5, 6, 2, 2, 6, 7, 3, 3, 7, 4, 0};
    private static final int[] EDGES = {0, 1, 1, 2, 2, 3, 3, 0, 4, 5, 5, 6, 6, 7, 7, 4, 0, 4, 1, 5, 2, 6, 3, 7};

    final RoundedBox bounds = new RoundedBox();
    private final double[] base = new double[3];
    private Hull hull = new Hull();
    private Hull spare = new Hull();

    /** Takes the corners, or refuses them and stays as it was. */
    void set(boolean solid, double[] c, int count) {
        spare.set(solid, c, count);
        Hull accepted = spare;
        spare = hull;
        hull = accepted;
        System.arraycopy(c, 0, base, 0, 3);
        bounds.ball(c[0], c[1], c[2], 0);
        for (int i = 3; i < 3 * count; i += 3) {
            bounds.set(
                    Math.min(bounds.minX, c[i]),
                    Math.min(bounds.minY, c[i + 1]),
                    Math.min(bounds.minZ, c[i + 2]),
                    Math.max(bounds.maxX, c[i]),
                    Math.max(bounds.maxY, c[i + 1]),
                    Math.max(bounds.maxZ, c[i + 2]),
                    0);
        }
    }

    /** Tests an item that is known to touch the bounds. */
    @Override
    public boolean touches(RoundedBox item) {
        double x = item.minX - base[0];
        double y = item.minY - base[1];
        double z = item.minZ - base[2];
        return item.radius > 0
                ? hull.touchesBall(x, y, z, item.radius)
                : hull.touchesBox(x, y, z, item.maxX - base[0], item.maxY - base[1], item.maxZ - base[2], 0);
    }

    @Override
    public void describe(List<Double> values) {
        for (int i = 0; i < 3 * hull.count; i++) {
            values.add(base[i % 3] + hull.corners[i]);
        }
    }

    private static final class Hull {
        private boolean solid;
        private int count;
        private double[] corners = new double[0];
        /** For each axis: x, y, z, the least and greatest projection of the corners, and its length. Faces come first. */
        private double[] axes = new double[0];

        private int axisCount;

        void set(boolean solid, double[] given, int count) {
            this.solid = solid;
            this.count = count;
            if (corners.length < 3 * count) {
                corners = new double[3 * count];
                axes = new double[6 * Math.max(count, 42)];
            }
            double magnitude = 0;
            for (int i = 0; i < 3 * count; i++) {
                corners[i] = given[i] - given[i % 3];
                magnitude = Math.max(magnitude, 1e-4 * Math.abs(corners[i]) + 1e-14 * Math.abs(given[i]));
            }
            axisCount = 0;
            for (int face = 0; solid && face < 24; face += 4) {
                int a = FACES[face];
                int b = FACES[face + 1];
                int c = FACES[face + 2];
                int d = FACES[face + 3];
                addAxis(
                        step(a, c, 1) * step(b, d, 2) - step(a, c, 2) * step(b, d, 1),
                        step(a, c, 2) * step(b, d, 0) - step(a, c, 0) * step(b, d, 2),
                        step(a, c, 0) * step(b, d, 1) - step(a, c, 1) * step(b, d, 0));
                for (int i = 0; i < 4; i++) {
                    checkOutermost(FACES[face + i], magnitude);
                }
            }
            for (int edge = 0; edge < edgeCount(); edge++) {
                int a = start(edge);
                int b = end(edge);
                addAxis(step(a, b, 1), -step(a, b, 0), 0);
                if (solid) {
                    addAxis(0, step(a, b, 2), -step(a, b, 1));
                    addAxis(-step(a, b, 2), 0, step(a, b, 0));
                } else {
                    checkOutermost(a, magnitude);
                }
            }
        }

        boolean touchesBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ, double pad) {
            for (int i = 0; i < 6 * axisCount; i += 6) {
                double x = axes[i];
                double y = axes[i + 1];
                double z = axes[i + 2];
                double low = x * (x < 0 ? maxX : minX) + y * (y < 0 ? maxY : minY) + z * (z < 0 ? maxZ : minZ);
                double high = x * (x < 0 ? minX : maxX) + y * (y < 0 ? minY : maxY) + z * (z < 0 ? minZ : maxZ);
                if (low - pad * axes[i + 5] > axes[i + 4] || high + pad * axes[i + 5] < axes[i + 3]) {
                    return false;
                }
            }
            return true;
        }

        boolean touchesBall(double x, double y, double z, double radius) {
            if (!touchesBox(x, y, z, x, y, z, radius * (1 + 1e-12))) {
                return false;
            }
            for (int edge = 0; edge < edgeCount(); edge++) {
                if (squaredDistance(start(edge), end(edge), x, y, z) <= radius * radius) {
                    return true;
                }
            }
            for (int face = 0; solid && face < 6; face++) {
                double height = project(6 * face, FACES[4 * face]) - dot(6 * face, x, y, z);
                if (Math.abs(height) <= radius * axes[6 * face + 5] && isOver(face, x, y, z)) {
                    return true;
                }
            }
            return holds(x, y, z);
        }

        private boolean holds(double x, double y, double z) {
            for (int a = 0; a < 3; a++) {
                double value = a == 0 ? x : a == 1 ? y : z;
                boolean above = false;
                boolean below = false;
                for (int i = a; i < 3 * count; i += 3) {
                    above |= corners[i] >= value;
                    below |= corners[i] <= value;
                }
                if (!(above && below)) {
                    return false;
                }
            }
            return touchesBox(x, y, z, x, y, z, 0);
        }

        /** Says whether a point's shadow on the plane of a face falls inside the face. */
        private boolean isOver(int face, double x, double y, double z) {
            for (int i = 0; i < 4; i++) {
                int a = FACES[4 * face + i];
                int b = FACES[4 * face + (i + 1) % 4];
                double px = x - corners[3 * a];
                double py = y - corners[3 * a + 1];
                double pz = z - corners[3 * a + 2];
                double ex = step(a, b, 0);
                double ey = step(a, b, 1);
                double ez = step(a, b, 2);
                if (dot(6 * face, ey * pz - ez * py, ez * px - ex * pz, ex * py - ey * px) < 0) {
                    return false;
                }
            }
            return axes[6 * face + 5] > 0;
        }

        private double squaredDistance(int a, int b, double x, double y, double z) {
            double px = x - corners[3 * a];
            double py = y - corners[3 * a + 1];
            double pz = z - corners[3 * a + 2];
            double ex = step(a, b, 0);
            double ey = step(a, b, 1);
            double ez = step(a, b, 2);
            double length = ex * ex + ey * ey + ez * ez;
            double t = length == 0 ? 0 : Math.max(0, Math.min(1, (px * ex + py * ey + pz * ez) / length));
            px -= t * ex;
            py -= t * ey;
            pz -= t * ez;
            return px * px + py * py + pz * pz;
        }

        private void addAxis(double x, double y, double z) {
            int at = 6 * axisCount++;
            axes[at] = x;
            axes[at + 1] = y;
            axes[at + 2] = z;
            axes[at + 3] = 0;
            axes[at + 4] = 0;
            axes[at + 5] = Math.sqrt(x * x + y * y + z * z);
            for (int corner = 1; corner < count; corner++) {
                axes[at + 3] = Math.min(axes[at + 3], project(at, corner));
                axes[at + 4] = Math.max(axes[at + 4], project(at, corner));
            }
        }

        /** In a convex shape, the corners of a face are the outermost along its normal, which is the latest axis. */
        private void checkOutermost(int corner, double tolerance) {
            int at = 6 * (axisCount - 1);
            double depth = Math.min(project(at, corner) - axes[at + 3], axes[at + 4] - project(at, corner));
            if (depth > 16 * tolerance * axes[at + 5]) {
                throw new IllegalArgumentException("The shape is not convex at corner " + corner
                        + ". Give the corners in order around it, or split it into convex parts.");
            }
        }

        private int edgeCount() {
            return solid ? 12 : count;
        }

        private int start(int edge) {
            return solid ? EDGES[2 * edge] : edge;
        }

        private int end(int edge) {
            return solid ? EDGES[2 * edge + 1] : (edge + 1) % count;
        }

        private double step(int from, int to, int axis) {
            return corners[3 * to + axis] - corners[3 * from + axis];
        }

        private double project(int at, int corner) {
            return dot(at, corners[3 * corner], corners[3 * corner + 1], corners[3 * corner + 2]);
        }

        private double dot(int at, double x, double y, double z) {
            return axes[at] * x + axes[at + 1] * y + axes[at + 2] * z;
        }
    }
}
