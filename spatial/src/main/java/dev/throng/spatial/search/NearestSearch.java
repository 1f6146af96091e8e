package dev.throng.spatial.search;

import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.shape.Body;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest items in any structure, shell by shell. The first radius is guessed from the local density so that
 * it nearly always suffices, which makes most searches one circle query and a short sort.
 */
final class NearestSearch {
    private final Sieve sieve;
    private final Candidates candidates;
    private final Ranking ranking;
    private final Body ball = new Body();
    private final Body item = new Body();
    private @Nullable Shortlist shortlist;

    NearestSearch(Sieve sieve, Candidates candidates, Ranking ranking) {
        this.sieve = sieve;
        this.candidates = candidates;
        this.ranking = ranking;
    }

    void search(Engine engine, boolean second, double x, double y, double z, int k) {
        if (shortlist == null) {
            shortlist = new Shortlist(ball, sieve, candidates, ranking);
        }
        Packed packed = engine.packed;
        int wanted = Math.min(k, engine.items.size());
        double radius = engine.layout.radiusHolding(
                (float) (x - packed.origin(0)),
                (float) (y - packed.origin(1)),
                (float) (z - packed.origin(2)),
                wanted + wanted / 2 + 3);
        double done = -1;
        long allowance = 256 + 16L * wanted;
        while (true) {
            radius = Math.min(radius, ranking.bound);
            int total = candidates.locate(engine, ball.ball(x, y, z, radius), sieve);
            if (total > allowance && radius < Double.POSITIVE_INFINITY) {
                radius = narrow(engine, Math.max(0, done), radius, allowance);
            }
            allowance = Math.max(allowance, 2L * candidates.scan.total);
            shortlist.offer(engine, second, done, wanted);
            if (radius >= ranking.bound) {
                return;
            }
            Body all = engine.items.envelope.bounds(item);
            double farthest = all.farthest(x, y, z);
            if (radius >= farthest) {
                return;
            }
            done = radius;
            double factor = candidates.scan.total > engine.items.size() / 4 ? 1e6 : candidates.scan.total > 0 ? 1.6 : 3;
            radius = Math.min(farthest, Math.max(radius * factor, Math.max(all.distance(x, y, z), farthest * 1e-12)));
        }
    }

    /** Shrinks a ball that has swallowed a crowd, so that only the crowd's near edge is ranked. */
    private double narrow(Engine engine, double small, double large, long allowance) {
        double low = small;
        double high = large;
        for (int step = 0; step < 10; step++) {
            ball.radius = (low + high) / 2;
            int total = candidates.locate(engine, ball, sieve);
            if (total > allowance) {
                high = ball.radius;
            } else if (total > allowance / 4) {
                return ball.radius;
            } else {
                low = ball.radius;
            }
        }
        // Some structures cannot give fewer. Then a small step would only repeat the same work.
        ball.radius = low > small ? high : large;
        candidates.locate(engine, ball, sieve);
        return ball.radius;
    }
}
