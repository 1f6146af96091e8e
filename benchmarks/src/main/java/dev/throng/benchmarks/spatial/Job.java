package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.harness.Trial;
import java.util.Locale;
import java.util.SplittableRandom;

/** One kind of work on one contender. Each run asks about other boxes than the last, so that no cache is flattered. */
final class Job implements Trial {
    static final int QUERIES = 1000;
    static final long SEED = 2;

    static final int TARGETS = 64 * QUERIES;

    enum Work {
        UPKEEP,
        BOX,
        CIRCLE,
        NEAREST,
        PAIRS,
        RAY,
        /** Upkeep, pairs and boxes. */
        TICK;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Returns the number of items or queries that a run handles. */
        int operations(int count) {
            return this == UPKEEP || this == PAIRS || this == TICK ? count : QUERIES;
        }
    }

    private final Work work;
    private final Crowd crowd;
    private final Contender contender;
    private final int[] ids;
    private final float[] x = new float[TARGETS];
    private final float[] y = new float[TARGETS];
    private final float[] z = new float[TARGETS];
    private final double[] dirX = new double[TARGETS];
    private final double[] dirY = new double[TARGETS];
    private int first;

    Job(Work work, Crowd crowd, Contender contender) {
        this.work = work;
        this.crowd = crowd;
        this.contender = contender;
        SplittableRandom random = new SplittableRandom(SEED);
        ids = targets(random, crowd);
        for (int i = 0; i < TARGETS; i++) {
            x[i] = crowd.x[ids[i]];
            y[i] = crowd.y[ids[i]];
            z[i] = crowd.z[ids[i]];
            double angle = random.nextDouble(2 * Math.PI);
            dirX[i] = StrictMath.cos(angle);
            dirY[i] = StrictMath.sin(angle);
        }
        contender.readPositions();
        contender.upkeep();
    }

    /** Returns the boxes that queries are asked around. */
    static int[] targets(SplittableRandom random, Crowd crowd) {
        return random.ints(TARGETS, 0, crowd.count).toArray();
    }

    @Override
    public void reset() {
        first = (first + QUERIES) % TARGETS;
        if (work == Work.UPKEEP || work == Work.TICK) {
            for (int i = 0; i < crowd.count; i++) {
                crowd.step(i);
            }
            contender.readPositions();
        }
    }

    @Override
    public long run() {
        if (work == Work.UPKEEP || work == Work.TICK) {
            contender.upkeep();
        }
        return switch (work) {
            case UPKEEP -> 0;
            case PAIRS -> contender.pairs();
            case TICK -> contender.pairs() + ask(Work.BOX);
            default -> ask(work);
        };
    }

    @Override
    public long checksum(long result) {
        return work == Work.UPKEEP ? ask(Work.BOX) : result;
    }

    private long ask(Work query) {
        long sum = 0;
        for (int i = first; i < first + QUERIES; i++) {
            if (query == Work.BOX) {
                sum += contender.box(x[i], y[i], z[i], 32);
            } else if (query == Work.CIRCLE) {
                sum += contender.circle(x[i], y[i], 32);
            } else if (query == Work.NEAREST) {
                sum += contender.nearest(x[i], y[i], 8);
            } else {
                sum += contender.ray(ids[i], dirX[i], dirY[i], 500);
            }
        }
        return sum;
    }
}
