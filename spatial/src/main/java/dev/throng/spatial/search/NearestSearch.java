package dev.throng.spatial.search;

import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.shape.RoundedBox;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest items in any structure, shell by shell. The first radius is guessed from the local density so that
 * it nearly always suffices, which makes most searches one circle query and a short sort.
 */
final class NearestSearch {
    private final FilterConditions conditions;
    private final Candidates candidates;
    private final Ranking ranking;
    private final RoundedBox ball = new RoundedBox();
    private final RoundedBox item = new RoundedBox();
    private @Nullable NearestOrder order;

    NearestSearch(FilterConditions conditions, Candidates candidates, Ranking ranking) {
        this.conditions = conditions;
        this.candidates = candidates;
        this.ranking = ranking;
    }

    void search(SearchedIndex index, boolean second, double x, double y, double z, int k) {
        if (order == null) {
            order = new NearestOrder(ball, conditions, candidates, ranking);
        }
        Packed packed = index.packed;
        int wanted = Math.min(k, index.items.size());
        double radius = index.layout.radiusHolding(
                (float) (x - packed.origin(0)),
                (float) (y - packed.origin(1)),
                (float) (z - packed.origin(2)),
                wanted + wanted / 2 + 3);
        double done = -1;
        long allowance = 256 + 16L * wanted;
        while (true) {
            radius = Math.min(radius, ranking.bound);
            int total = candidates.locate(index, ball.ball(x, y, z, radius), conditions);
            if (total > allowance && radius < Double.POSITIVE_INFINITY) {
                radius = narrow(index, Math.max(0, done), radius, allowance);
            }
            allowance = Math.max(allowance, 2L * candidates.scan.total);
            order.offer(index, second, done, wanted);
            if (radius >= ranking.bound) {
                return;
            }
            RoundedBox all = index.items.bounds.enclosing(item);
            double farthest = all.farthest(x, y, z);
            if (radius >= farthest) {
                return;
            }
            done = radius;
            double factor = candidates.scan.total > index.items.size() / 4 ? 1e6 : candidates.scan.total > 0 ? 1.6 : 3;
            radius = Math.min(farthest, Math.max(radius * factor, Math.max(all.distance(x, y, z), farthest * 1e-12)));
        }
    }

    /** Shrinks a ball that has swallowed a crowd, so that only the crowd's near edge is ranked. */
    private double narrow(SearchedIndex index, double small, double large, long allowance) {
        double low = small;
        double high = large;
        for (int step = 0; step < 10; step++) {
            ball.radius = (low + high) / 2;
            int total = candidates.locate(index, ball, conditions);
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
        candidates.locate(index, ball, conditions);
        return ball.radius;
    }
}
