package dev.throng.benchmarks.entities;

import java.util.Arrays;
import java.util.SplittableRandom;

/** The seeded data that every contender starts from. A member is an index into it. */
final class Crowd {
    static final float STEP = 1 / 60f;

    final int size;
    final float[] x;
    final float[] y;
    final float[] velocityX;
    final float[] velocityY;
    private final SplittableRandom random = new SplittableRandom(20_260_101);

    Crowd(int size) {
        this.size = size;
        x = floats(0, 4000);
        y = floats(0, 4000);
        velocityX = floats(-60, 60);
        velocityY = floats(-60, 60);
    }

    /** Draws a share of the members, in random order. */
    int[] sample(int percent) {
        int[] members = new int[size];
        for (int i = 0; i < size; i++) {
            int other = random.nextInt(i + 1);
            members[i] = members[other];
            members[other] = i;
        }
        return Arrays.copyOf(members, (int) ((long) size * percent / 100));
    }

    /** One entity's part in a checksum. Parts are added, so the order of iteration does not matter. */
    static long checksum(float x, float y, float velocityX, float velocityY) {
        long sum = 0;
        for (float value : new float[] {x, y, velocityX, velocityY}) {
            sum = (sum + Float.floatToIntBits(value)) * 0x9E3779B97F4A7C15L;
            sum ^= sum >>> 32;
        }
        return sum;
    }

    private float[] floats(float from, float to) {
        float[] values = new float[size];
        for (int i = 0; i < size; i++) {
            values[i] = random.nextFloat(from, to);
        }
        return values;
    }
}
