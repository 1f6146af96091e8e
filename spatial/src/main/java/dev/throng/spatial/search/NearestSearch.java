package dev.throng.spatial.search;

import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.shape.Body;

/**
 * Finds the nearest items in any structure, shell by shell. The first radius is guessed from the local density so that
 * it nearly always suffices, which makes most searches one circle query and a short sort.
 */
final class NearestSearch {
    private static final int BATCH = 32;

    /** The places of a batch are the bits of a long. The last are kept free for what the others push along. */
    private static final int BUCKETS = 54;

    private final Sieve sieve;
    private final Candidates candidates;
    private final Ranking ranking;
    private final Body ball = new Body();
    private final Body item = new Body();
    /** The slot and the distance of the candidate in each place. */
    private int[] placed = Capacity.NO_INTS;

    private double[] distances = Capacity.NO_DOUBLES;

    NearestSearch(Sieve sieve, Candidates candidates, Ranking ranking) {
        this.sieve = sieve;
        this.candidates = candidates;
        this.ranking = ranking;
    }

    void search(Engine engine, boolean second, double x, double y, double z, int k) {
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
            rank(engine, second, done, radius);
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

    private void rank(Engine engine, boolean second, double done, double radius) {
        int count = candidates.test(engine);
        if (placed.length == 0) {
            placed = new int[Long.SIZE];
            distances = new double[Long.SIZE];
        }
        double farthest = radius < Double.POSITIVE_INFINITY
                ? radius
                : engine.items.envelope.bounds(item).farthest(ball.minX, ball.minY, ball.minZ);
        double scale = BUCKETS / (farthest * farthest + Double.MIN_NORMAL * BUCKETS);
        for (int from = 0; from < count; from += BATCH) {
            long places = place(engine, second, done, radius, scale, from, Math.min(count, from + BATCH));
            // No candidate is pushed across a free place. So after one, all are at least as far as that place says.
            long afterGaps = places & ~(places << 1);
            for (; places != 0; places &= places - 1) {
                int at = Long.numberOfTrailingZeros(places);
                double distance = distances[at];
                if (distance <= ranking.bound) {
                    offer(engine, second, distance, placed[at]);
                } else if ((afterGaps >>> at & 1) != 0 && at > bucket(ranking.bound, scale)) {
                    break;
                }
            }
        }
    }

    /**
     * Puts candidates roughly in order, so that the ranking seldom has to move any and the far ones never reach the
     * filter. Each takes the first free place from its bucket on. Returns the places taken.
     */
    private long place(Engine engine, boolean second, double done, double radius, double scale, int from, int to) {
        Packed packed = engine.packed;
        int[] slots = candidates.slots;
        long places = 0;
        for (int i = from; i < to; i++) {
            int slot = slots[i];
            double distance = sieve.centres
                    ? packed.load(slot, true, item).distance(ball.minX, ball.minY, ball.minZ)
                    : packed.distance(slot, ball.minX, ball.minY, ball.minZ, item);
            if (distance > done && distance <= radius) {
                long free = ~places & (-1L << bucket(distance, scale));
                if (free != 0) {
                    int at = Long.numberOfTrailingZeros(free);
                    places |= free & -free;
                    placed[at] = slot;
                    distances[at] = distance;
                } else if (distance <= ranking.bound) {
                    offer(engine, second, distance, slot);
                }
            }
        }
        return places;
    }

    private void offer(Engine engine, boolean second, double distance, int slot) {
        int row = engine.packed.rows[slot];
        if (sieve.passes(engine.items, row)) {
            ranking.offer(distance, engine.items.ids.idOf(row), second, slot);
        }
    }

    /** Buckets are rings of equal area. */
    private static int bucket(double distance, double scale) {
        return Math.min(BUCKETS, (int) (distance * distance * scale));
    }
}
