package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Holds the tests of regions to sampling. A point is checked against the shape's definition, and then a box or a ball
 * must touch the region if one of its points is inside, and must not if it is clear by more than the sampling's step.
 */
@Tag("kernel-free")
class RegionTest {
    /** Gives a region a random shape, and returns how far outside it a point is, or at least a lower bound of that. */
    static ToDoubleFunction<double[]> randomize(
            Region region, SplittableRandom random, boolean solid, double[] c, double size) {
        double[] d = {random.nextGaussian(), random.nextGaussian(), solid ? random.nextGaussian() : 0};
        double[] half = {
            size * random.nextDouble(0.2, 1), size * random.nextDouble(0.2, 1), size * random.nextDouble(0.2, 1)
        };
        double angle = random.nextDouble(0.05, Math.PI);
        switch (random.nextInt(4)) {
            case 0 -> {
                if (solid) {
                    region.ring(c[0], c[1], c[2], half[0], size);
                } else {
                    region.ring(c[0], c[1], half[0], size);
                }
                return p -> Math.max(norm(minus(p, c)) - size, half[0] - norm(minus(p, c)));
            }
            case 1 -> {
                if (solid) {
                    region.cone(c[0], c[1], c[2], size, d[0], d[1], d[2], angle);
                } else {
                    region.sector(c[0], c[1], size, d[0], d[1], angle);
                }
                return p -> {
                    double[] v = minus(p, c);
                    double beyond = Math.acos(dot(v, d) / norm(v) / norm(d)) - angle;
                    return Math.max(norm(v) - size, norm(v) * Math.sin(Math.max(-1, Math.min(beyond, Math.PI / 2))));
                };
            }
            case 2 -> {
                double[] axis = solid ? d : new double[] {0, 0, 1};
                double s = Math.sin(angle / 2) / norm(axis);
                if (solid) {
                    region.rotatedBox(
                            c[0],
                            c[1],
                            c[2],
                            half[0],
                            half[1],
                            half[2],
                            s * d[0],
                            s * d[1],
                            s * d[2],
                            Math.cos(angle / 2));
                } else {
                    region.rotatedBox(c[0], c[1], half[0], half[1], angle);
                }
                return p -> {
                    double[] v = rotate(minus(p, c), axis, -angle);
                    return Math.max(
                            Math.abs(v[0]) - half[0], Math.max(Math.abs(v[1]) - half[1], Math.abs(v[2]) - half[2]));
                };
            }
            default -> {
                return solid
                        ? frustum(region, c, d, angle, size)
                        : polygon(region, c, 3 + random.nextInt(5), angle, size);
            }
        }
    }

    private static ToDoubleFunction<double[]> polygon(Region region, double[] c, int sides, double turn, double size) {
        double step = (sides % 2 == 0 ? 2 : -2) * Math.PI / sides;
        double[] corners = new double[2 * sides];
        for (int i = 0; i < sides; i++) {
            corners[2 * i] = c[0] + size * Math.cos(turn + i * step);
            corners[2 * i + 1] = c[1] + size * Math.sin(turn + i * step);
        }
        region.polygon(corners);
        return p -> IntStream.range(0, sides)
                .mapToDouble(i -> turn + (i + 0.5) * step)
                .map(a -> (p[0] - c[0]) * Math.cos(a) + (p[1] - c[1]) * Math.sin(a) - size * Math.cos(step / 2))
                .max()
                .orElseThrow();
    }

    /** A pyramid with a right angle at its tip, cut off at a quarter of its height. */
    private static ToDoubleFunction<double[]> frustum(
            Region region, double[] c, double[] axis, double angle, double size) {
        double[] corners = new double[24];
        for (int i = 0; i < 8; i++) {
            double z = i < 4 ? size / 4 : size;
            double[] v = rotate(new double[] {i % 4 == 0 || i % 4 == 3 ? -z : z, i % 4 < 2 ? -z : z, z}, axis, angle);
            for (int a = 0; a < 3; a++) {
                corners[3 * i + a] = c[a] + v[a];
            }
        }
        region.frustum(corners);
        return p -> {
            double[] v = rotate(minus(p, c), axis, -angle);
            double side = (Math.max(Math.abs(v[0]), Math.abs(v[1])) - v[2]) / Math.sqrt(2);
            return Math.max(side, Math.max(size / 4 - v[2], v[2] - size));
        };
    }

    @Test
    void regionsTouchWhatSamplingSaysTheyTouch() {
        SplittableRandom random = new SplittableRandom(1);
        Region region = new Region();
        int touching = 0;
        int clear = 0;
        for (int run = 0; run < 3000; run++) {
            boolean solid = run % 2 == 0;
            boolean ball = run % 4 < 2;
            ToDoubleFunction<double[]> outside =
                    randomize(region, random, solid, new double[] {1, 2, solid ? 3 : 0}, 10);
            double[] c = {random.nextDouble(-10, 12), random.nextDouble(-9, 13), solid ? random.nextDouble(-8, 14) : 0};
            double r = random.nextDouble(5);
            double[] h = {r, ball ? r : random.nextDouble(5), !solid ? 0 : ball ? r : random.nextDouble(5)};
            assertThat(region.contains(c[0], c[1], c[2]))
                    .as("%s in run %d", region, run)
                    .isEqualTo(outside.applyAsDouble(c) <= 0);
            int steps = solid ? 8 : 30;
            double least = Double.POSITIVE_INFINITY;
            for (int i = -steps; i <= steps; i++) {
                for (int j = -steps; j <= steps; j++) {
                    for (int k = solid ? -steps : 0; k <= (solid ? steps : 0); k++) {
                        double[] v = {h[0] * i / steps, h[1] * j / steps, h[2] * k / steps};
                        double shrink = ball && norm(v) > r ? r / norm(v) : 1;
                        least = Math.min(least, outside.applyAsDouble(new double[] {
                            c[0] + shrink * v[0], c[1] + shrink * v[1], c[2] + shrink * v[2]
                        }));
                    }
                }
            }
            boolean touches = ball
                    ? region.touchesSphere(c[0], c[1], c[2], r)
                    : region.touchesBox(c[0] - h[0], c[1] - h[1], c[2] - h[2], c[0] + h[0], c[1] + h[1], c[2] + h[2]);
            if (least <= 0 || least > norm(h) / steps / 2) {
                assertThat(touches).as("%s in run %d", region, run).isEqualTo(least <= 0);
                touching += touches ? 1 : 0;
                clear += touches ? 0 : 1;
            }
        }
        assertThat(Math.min(touching, clear)).isGreaterThan(800);
    }

    @Test
    void aPointOnTheSideOfASectorCounts() {
        Region sector = new Region().sector(0, 0, 10, 1, 0, Math.PI / 4);
        assertThat(sector.contains(3, 3)).isTrue();
        assertThat(sector.contains(3, 3.0001)).isFalse();
        assertThat(sector.sector(0, 0, 10, 1, 0, 0).contains(-3, 0)).isFalse();
        assertThat(sector.sector(0, 0, 10, 1, 0, Math.PI / 2).contains(0, -3)).isTrue();
    }

    @Test
    void aPolygonThatIsNotConvexIsRefusedAndTheRegionKeepsItsShape() {
        Region region = new Region().polygon(0, 0, 4, 0, 0, 4);
        assertThatThrownBy(() -> region.polygon(0, 0, 10, 0, 2, 2, 0, 10)).hasMessageContaining("not convex");
        assertThat(region.contains(2, 2)).isTrue();
        assertThat(region.contains(3, 2)).isFalse();
    }

    private static double[] rotate(double[] v, double[] axis, double angle) {
        double[] k = Arrays.stream(axis).map(value -> value / norm(axis)).toArray();
        double[] out = new double[3];
        for (int a = 0; a < 3; a++) {
            double cross = k[(a + 1) % 3] * v[(a + 2) % 3] - k[(a + 2) % 3] * v[(a + 1) % 3];
            out[a] = v[a] * Math.cos(angle) + cross * Math.sin(angle) + k[a] * dot(k, v) * (1 - Math.cos(angle));
        }
        return out;
    }

    private static double[] minus(double[] a, double[] b) {
        return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static double norm(double[] v) {
        return Math.sqrt(dot(v, v));
    }
}
