package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.harness.Trial;

/** What {@link ThrongTick} must find in equal realms, by testing every two boxes of one. */
final class BruteRealms implements Trial {
    private final Boxes boxes;
    private final int realms;

    BruteRealms(int count, int realms) {
        boxes = new Boxes(count / realms);
        this.realms = realms;
    }

    @Override
    public long run() {
        float[] x = boxes.crowd.x;
        float[] y = boxes.crowd.y;
        for (int i = 0; i < x.length; i++) {
            x[i] = Swarm.wrap(x[i] + boxes.velocityX[i], boxes.side());
            y[i] = Swarm.wrap(y[i] + boxes.velocityY[i], boxes.side());
        }
        long sum = 0;
        for (int a = 0; a < x.length; a++) {
            for (int b = 0; b < x.length; b++) {
                sum += terms(a, b, Math.abs(x[a] - x[b]), Math.abs(y[a] - y[b]));
            }
        }
        return sum;
    }

    private long terms(int a, int b, double apartX, double apartY) {
        double gapX = Math.max(0, apartX - Swarm.HALF_SIZE);
        double gapY = Math.max(0, apartY - Swarm.HALF_SIZE);
        boolean touches = a < b && Math.max(gapX, gapY) <= Swarm.HALF_SIZE;
        boolean sees = a % Swarm.BOXES_A_SCOUT == 0 && gapX * gapX + gapY * gapY <= Swarm.SIGHT * Swarm.SIGHT;
        long sum = 0;
        for (long realm = 0; (touches || sees) && realm < realms; realm++) {
            long first = realm * boxes.crowd.count;
            sum += (touches ? (first + a) * (first + b) : 0) + (sees ? first + b : 0);
        }
        return sum;
    }
}
