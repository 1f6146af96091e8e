package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.harness.Trial;
import java.util.SplittableRandom;

/** A random 1% of the boxes move, others in each run, and the index is made current. */
final class FewMove implements Trial {
    private final Crowd crowd;
    private final Contender contender;
    private final SplittableRandom random = new SplittableRandom(3);
    private final int[] ids;
    private final float[] x;
    private final float[] y;

    FewMove(Crowd crowd, Contender contender) {
        this.crowd = crowd;
        this.contender = contender;
        ids = new int[crowd.count / 100];
        x = new float[ids.length];
        y = new float[ids.length];
        contender.readPositions();
        contender.upkeep();
    }

    @Override
    public void reset() {
        for (int i = 0; i < ids.length; i++) {
            ids[i] = 100 * i + random.nextInt(100);
            crowd.step(ids[i]);
            x[i] = crowd.x[ids[i]];
            y[i] = crowd.y[ids[i]];
        }
    }

    @Override
    public long run() {
        if (contender instanceof ThrongIndex throng) {
            for (int i = 0; i < ids.length; i++) {
                throng.index.move(ids[i], x[i], y[i]);
            }
            throng.index.update();
        } else {
            contender.readPositions();
            contender.upkeep();
        }
        return 0;
    }

    @Override
    public long checksum(long result) {
        return contender.pairs();
    }
}
