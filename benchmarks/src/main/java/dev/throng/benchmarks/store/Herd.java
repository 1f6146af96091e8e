package dev.throng.benchmarks.store;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The same movers for every contender, and the same random picks among them. */
final class Herd {
    static final int GOLD = 1000;

    final int count;
    final float[] x;
    final float[] y;
    final float[] velocityX;
    final float[] velocityY;

    /** The members that the next run is to change, all different. */
    final int[] picked;

    private final SplittableRandom random = new SplittableRandom(1);
    private final int[] deck;

    Herd(int count, int picks) {
        this.count = count;
        x = floats(0, 4000);
        y = floats(0, 4000);
        velocityX = floats(1, 2);
        velocityY = floats(-2, -1);
        picked = new int[picks];
        deck = IntStream.range(0, count).toArray();
    }

    private float[] floats(float least, float most) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextFloat(least, most);
        }
        return values;
    }

    void pick() {
        for (int i = 0; i < picked.length; i++) {
            int other = random.nextInt(i, count);
            picked[i] = deck[other];
            deck[other] = deck[i];
            deck[i] = picked[i];
        }
    }

    void move(int member) {
        x[member] += velocityX[member];
        y[member] += velocityY[member];
    }

    void moveAll() {
        for (int member = 0; member < count; member++) {
            move(member);
        }
    }

    /** Returns one member's part of a checksum. */
    static long term(int member, float x, float y) {
        return (member + 1L) * (31L * Float.floatToIntBits(x) + Float.floatToIntBits(y));
    }
}
