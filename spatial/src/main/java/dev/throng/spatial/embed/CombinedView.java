package dev.throng.spatial.embed;

import dev.throng.spatial.PendingQuery;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.engine.SpatialQuery;

/**
 * Two indexes that answer as one, such as one of moving items and one of static items. No id may be in both. Range
 * queries give the hits of the first and then those of the second.
 */
public final class CombinedView implements SpatialView {
    private final IndexCore moving;
    private final IndexCore fixed;
    private final boolean fixedPairs;

    /**
     * Combines two indexes.
     *
     * @param fixedPairs whether queries for pairs include those with both items in {@code fixed}
     */
    public CombinedView(SpatialIndex moving, SpatialIndex fixed, boolean fixedPairs) {
        this(IndexCore.of(moving), IndexCore.of(fixed), fixedPairs);
    }

    /** Combines two frozen copies, likewise. */
    public CombinedView(FrozenIndex moving, FrozenIndex fixed, boolean fixedPairs) {
        this(moving.core, fixed.core, fixedPairs);
    }

    private CombinedView(IndexCore moving, IndexCore fixed, boolean fixedPairs) {
        if (moving == fixed
                || moving.items.dimensions != fixed.items.dimensions
                || !moving.wrapping.equals(fixed.wrapping)) {
            throw new IllegalArgumentException("Cannot combine " + moving.spec + " with " + fixed.spec
                    + ". Give two different indexes with the same dimensions and wrapping.");
        }
        this.moving = moving;
        this.fixed = fixed;
        this.fixedPairs = fixedPairs;
    }

    @Override
    public int size() {
        return moving.items.size() + fixed.items.size();
    }

    @Override
    public void answer(PendingQuery query) {
        ((SpatialQuery) query).run(moving, fixed, fixedPairs);
    }
}
