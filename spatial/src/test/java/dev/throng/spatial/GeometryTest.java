package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeometryTest {
    private static final double ROUNDING = 1e-6;

    private final SplittableRandom random = new SplittableRandom(1);
    private int hits;
    private int misses;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void distancesAndCastsAreThoseOfAMarch(boolean flat) {
        for (int round = 0; round < 300; round++) {
            double[] p = vector(flat, -5, 5);
            double[] d = vector(flat, -3, 3);
            double[] lo = vector(flat, -4, 0);
            double[] hi = vector(flat, 0, 3);
            double r = random.nextDouble(0.1, 3);
            ToDoubleFunction<double[]> box = at -> length(
                    Math.max(0, Math.max(lo[0] - at[0], at[0] - hi[0])),
                    Math.max(0, Math.max(lo[1] - at[1], at[1] - hi[1])),
                    Math.max(0, Math.max(lo[2] - at[2], at[2] - hi[2])));
            ToDoubleFunction<double[]> ball =
                    at -> Math.max(0, length(at[0] - hi[0], at[1] - hi[1], at[2] - hi[2]) - r);
            double[] expected = {
                box.applyAsDouble(p),
                ball.applyAsDouble(p),
                march(p, d, box),
                march(p, d, ball),
                march(p, d, at -> box.applyAsDouble(at) - r)
            };
            double[] actual = flat ? flat(p, d, lo, hi, r) : solid(p, d, lo, hi, r);
            for (int i = 0; i < expected.length; i++) {
                assertEquals(expected[i], actual[i], ROUNDING, "answer " + i + " of round " + round);
            }
        }
        assertThat(Math.min(hits, misses)).isGreaterThan(50);
    }

    private static double[] flat(double[] p, double[] d, double[] lo, double[] hi, double r) {
        return new double[] {
            Geometry.distanceToBox(p[0], p[1], lo[0], lo[1], hi[0], hi[1]),
            Geometry.distanceToCircle(p[0], p[1], hi[0], hi[1], r),
            Geometry.rayToBox(p[0], p[1], d[0], d[1], lo[0], lo[1], hi[0], hi[1]),
            Geometry.rayToCircle(p[0], p[1], d[0], d[1], hi[0], hi[1], r),
            Geometry.sweepCircleToBox(p[0], p[1], r, d[0], d[1], lo[0], lo[1], hi[0], hi[1])
        };
    }

    private static double[] solid(double[] p, double[] d, double[] lo, double[] hi, double r) {
        return new double[] {
            Geometry.distanceToBox(p[0], p[1], p[2], lo[0], lo[1], lo[2], hi[0], hi[1], hi[2]),
            Geometry.distanceToSphere(p[0], p[1], p[2], hi[0], hi[1], hi[2], r),
            Geometry.rayToBox(p[0], p[1], p[2], d[0], d[1], d[2], lo[0], lo[1], lo[2], hi[0], hi[1], hi[2]),
            Geometry.rayToSphere(p[0], p[1], p[2], d[0], d[1], d[2], hi[0], hi[1], hi[2], r),
            Geometry.sweepSphereToBox(p[0], p[1], p[2], r, d[0], d[1], d[2], lo[0], lo[1], lo[2], hi[0], hi[1], hi[2])
        };
    }

    /** Steps along a ray by the distance to the shape, which can never step into it. */
    private double march(double[] from, double[] direction, ToDoubleFunction<double[]> distance) {
        double unit = 1 / length(direction[0], direction[1], direction[2]);
        for (double way = 0; way < 100; ) {
            double t = way * unit;
            double gap = distance.applyAsDouble(
                    new double[] {from[0] + t * direction[0], from[1] + t * direction[1], from[2] + t * direction[2]});
            if (gap < 1e-11) {
                hits += way > 0 ? 1 : 0;
                return way;
            }
            way += gap;
        }
        misses++;
        return Geometry.MISS;
    }

    private double[] vector(boolean flat, double least, double most) {
        return new double[] {
            random.nextDouble(least, most), random.nextDouble(least, most), flat ? 0 : random.nextDouble(least, most)
        };
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
