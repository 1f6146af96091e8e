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

    /** Returns the side at which the boxes wrap. */
    float side() {
        return (float) Math.ceil(crowd.side);
    }
}
