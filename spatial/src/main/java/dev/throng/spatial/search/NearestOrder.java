package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.ItemIds;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.shape.RoundedBox;

/**
 * Offers the candidates of a search for the nearest to its ranking, roughly in order, so that the ranking seldom has to
 * move any and the far ones are never measured exactly. The nearest benchmark holds its loops, which have no branch to
 * guess.
 *
 * <p>Each candidate gets a ring, one of several of equal area around the point, and takes the first free place from
 * that ring's on. The places are the bits of a {@code long}.
 */
final class NearestOrder {
    private static final int BATCH = 32;

    /** The places after these are kept for the candidates that others push along. */
    private static final int RINGS = 54;

    private final RoundedBox ball;
    private final FilterConditions conditions;
    private final Candidates candidates;
    private final Ranking ranking;
    private final RoundedBox item = new RoundedBox();
    private final int[] placed = new int[Long.SIZE];
    private final int[] chosen = new int[BATCH];
    private final double[] distances = new double[BATCH];
    private int[] rings = ArraySizes.NO_INTS;
    private int chosenCount;

    NearestOrder(RoundedBox ball, FilterConditions conditions, Candidates candidates, Ranking ranking) {
        this.ball = ball;
        this.conditions = conditions;
        this.candidates = candidates;
        this.ranking = ranking;
    }

    /** Tests the runs that were located for the ball, and offers what is in it but farther than {@code done}. */
    void offer(SearchedIndex index, boolean second, double done, int wanted) {
        RangeScan scan = candidates.scan;
        double radius = ball.radius;
        boolean rough =
                index.packed.flat && !conditions.centres && radius < 1e17 && radius > 1e-15 && scan.outer < 2 * radius;
        // A kernel measures to an item's core, in floats, which gives the true distance plus at most this.
        double excess = rough ? scan.outer - radius + (scan.outer - scan.inner) : 0;
        double farthest = radius < Double.POSITIVE_INFINITY
                ? radius + excess
                : index.items.bounds.enclosing(item).farthest(ball.minX, ball.minY, ball.minZ);
        double scale = RINGS / (farthest * farthest + Double.MIN_NORMAL * RINGS);
        rings = ArraySizes.atLeast(rings, scan.total + Packed.PADDING);
        int count = rough ? candidates.testRings(index, (float) scale, rings) : findRings(index, scale);
        for (int from = 0; from < count; from += BATCH) {
            long places = place(from, Math.min(count, from + BATCH));
            int more = wanted;
            double limit;
            do {
                places = choose(places, more);
                offerChosen(index, second, done);
                more = 1;
                limit = ranking.bound + excess;
                // No candidate is pushed across a free place, so what is left is at least in the first place's ring.
            } while (places != 0 && Long.numberOfTrailingZeros(places) - 0.51 <= limit * limit * scale);
        }
    }

    private int findRings(SearchedIndex index, double scale) {
        int count = candidates.test(index);
        for (int i = 0; i < count; i++) {
            double distance = distance(index.packed, candidates.slots[i]);
            rings[i] = Math.min(RINGS, (int) (distance * distance * scale));
        }
        return count;
    }

    /** Returns the places taken. A candidate that finds none is chosen at once. */
    private long place(int from, int to) {
        int[] slots = candidates.slots;
        int[] rings = this.rings;
        int[] placed = this.placed;
        long free = -1;
        chosenCount = 0;
        for (int i = from; i < to; i++) {
            long later = free & (-1L << rings[i]);
            if (later == 0) {
                chosen[chosenCount++] = slots[i];
            } else {
                placed[Long.numberOfTrailingZeros(later)] = slots[i];
                free ^= later & -later;
            }
        }
        return ~free;
    }

    /** Chooses so many places, and those that follow without a gap. Returns the places that are left. */
    private long choose(long places, int count) {
        long left = places;
        long last = 0;
        for (int i = Math.min(count, Long.bitCount(places)); i > 0; i--) {
            last = left & -left;
            left ^= last;
        }
        left &= left + (last << 1);
        int end = chosenCount;
        for (long taken = places ^ left; taken != 0; taken &= taken - 1) {
            chosen[end++] = placed[Long.numberOfTrailingZeros(taken)];
        }
        chosenCount = end;
        return left;
    }

    private void offerChosen(SearchedIndex index, boolean second, double done) {
        Packed packed = index.packed;
        int count = chosenCount;
        chosenCount = 0;
        if (packed.flat && !packed.rounded && !conditions.centres && ball.minZ == 0) {
            packed.distances(chosen, count, ball.minX, ball.minY, distances);
        } else {
            for (int i = 0; i < count; i++) {
                distances[i] = distance(packed, chosen[i]);
            }
        }
        int[] rows = packed.rows;
        ItemIds ids = index.items.ids;
        boolean open = conditions.isOpen();
        double radius = ball.radius;
        for (int i = 0; i < count; i++) {
            double distance = distances[i];
            int row = rows[chosen[i]];
            if (distance <= ranking.bound
                    && distance <= radius
                    && distance > done
                    && (open || conditions.passes(index.items, row))) {
                ranking.offer(distance, ids.idOf(row), second, chosen[i]);
            }
        }
    }

    private double distance(Packed packed, int slot) {
        return conditions.centres
                ? packed.load(slot, true, item).distance(ball.minX, ball.minY, ball.minZ)
                : packed.distance(slot, ball.minX, ball.minY, ball.minZ, item);
    }
}
