package dev.throng.game.path;

import java.util.Arrays;

/**
 * What a search knows of each tile, in one word: the cheapest cost so far, whether the tile was expanded at that cost,
 * and the step that led into it.
 *
 * <p>Each search counts its costs from a base below all labels of the search before. Old labels thus read as dearer
 * than anything, and nothing is cleared between searches until the bases run out.
 */
final class Labels {
    private static final int COST_SHIFT = 5;
    private static final long EXPANDED = 1 << 4;
    private static final long STEP = EXPANDED - 1;

    private final long[] labels;
    private long base;

    Labels(int cells) {
        labels = new long[cells];
    }

    /** Forgets every tile. No cost offered from now on may reach the limit, and an unknown tile's does. */
    void reset(long costLimit) {
        if (base < costLimit) {
            Arrays.fill(labels, Long.MAX_VALUE);
            base = Long.MAX_VALUE >> COST_SHIFT;
        }
        base -= costLimit;
    }

    /** Records a way into a tile if it is the cheapest so far, and says whether it is. */
    boolean offer(int cell, long cost, int step) {
        long label = (base + cost) << COST_SHIFT;
        if ((label | EXPANDED | STEP) >= labels[cell]) {
            return false;
        }
        labels[cell] = label | step;
        return true;
    }

    /** Marks a tile as expanded at its present cost, and says whether that is news. */
    boolean expand(int cell) {
        long label = labels[cell];
        labels[cell] = label | EXPANDED;
        return (label & EXPANDED) == 0;
    }

    long cost(int cell) {
        return (labels[cell] >> COST_SHIFT) - base;
    }

    int step(int cell) {
        return (int) (labels[cell] & STEP);
    }
}
