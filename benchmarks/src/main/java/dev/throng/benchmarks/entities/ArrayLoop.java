package dev.throng.benchmarks.entities;

import dev.throng.benchmarks.harness.Trial;

/** Movement with no library: the limit that a column store can approach. */
record ArrayLoop(Crowd crowd) implements Trial {
    @Override
    public long run() {
        float[] x = crowd.x;
        float[] y = crowd.y;
        float[] velocityX = crowd.velocityX;
        float[] velocityY = crowd.velocityY;
        for (int i = 0; i < x.length; i++) {
            x[i] += velocityX[i] * Crowd.STEP;
            y[i] += velocityY[i] * Crowd.STEP;
        }
        return 0;
    }

    @Override
    public long checksum(long result) {
        long sum = 0;
        for (int i = 0; i < crowd.size; i++) {
            sum += Crowd.checksum(crowd.x[i], crowd.y[i], crowd.velocityX[i], crowd.velocityY[i]);
        }
        return sum;
    }
}
