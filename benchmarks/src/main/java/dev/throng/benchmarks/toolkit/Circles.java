package dev.throng.benchmarks.toolkit;

import java.util.SplittableRandom;

/**
 * Circles that drift and bounce in a square, as dense as the spatial suite's boxes. All values are multiples of 1/64, so
 * that floats and doubles agree on them.
 */
final class Circles {
    static final float RADIUS = 2;

    final int count;
    final float side;
    final float[] x;
    final float[] y;
    final float[] stepX;
    final float[] stepY;

    Circles(int count) {
        this.count = count;
        side = (int) Math.sqrt(count * 160.0);
        SplittableRandom random = new SplittableRandom(1);
        x = values(random, 0, (int) side);
        y = values(random, 0, (int) side);
        stepX = values(random, -1, 1);
        stepY = values(random, -1, 1);
    }

    private float[] values(SplittableRandom random, int least, int most) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextInt(64 * least, 64 * most) / 64f;
        }
        return values;
    }

    /** Returns the next step along an axis, which turns back at the sides. */
    static float bounce(float at, float step, float side) {
        return at + step < 0 || at + step > side ? -step : step;
    }

    /** Returns a contact's part of the checksum. It is 0 for circles that only touch, which dyn4j does not report. */
    static long weigh(float depth, float normalX) {
        return (long) (4096 * depth * (1 + Math.abs(normalX)));
    }
}
