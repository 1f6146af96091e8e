package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.spatial.Crowd;
import java.util.SplittableRandom;

/** The same boxes for every contender, at one to 160 square units. Multiples of 1/64 keep all sums exact. */
final class Boxes {
    final Crowd crowd;
    final float[] velocityX;
    final float[] velocityY;

    Boxes(int count) {
        crowd = new Crowd(Crowd.Kind.UNIFORM, count);
        velocityX = new float[count];
        velocityY = new float[count];
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < count; i++) {
            velocityX[i] = random.nextInt(-128, 129) / 64f;
            velocityY[i] = random.nextInt(-128, 129) / 64f;
        }
    }

    /**
     * Gathers every second box into Gaussian clusters of a thousand, with a deviation of 60. A cluster's boxes share a velocity,
     * so the crowding lasts.
     */
    Boxes clustered() {
        int clusters = Math.max(1, crowd.count / 2000);
        SplittableRandom random = new SplittableRandom(3);
        double[] centres = random.doubles(2L * clusters, 0, side()).toArray();
        for (int i = 0; i < crowd.count; i += 2) {
            int cluster = i / 2 % clusters;
            crowd.x[i] = place(centres[2 * cluster] + 60 * random.nextGaussian());
            crowd.y[i] = place(centres[2 * cluster + 1] + 60 * random.nextGaussian());
            velocityX[i] = velocityX[2 * cluster];
            velocityY[i] = velocityY[2 * cluster];
        }
        return this;
    }

    private float place(double coordinate) {
        int side = (int) side();
        return Math.floorMod(Math.round(coordinate * 64), side * 64) / 64f;
    }

    /** Returns the side at which the boxes wrap. */
    float side() {
        return (float) Math.ceil(crowd.side);
    }
}
