package dev.throng.spatial.engine;

import dev.throng.spatial.Diagnostics.QueryRecord.Kind;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.item.ItemKeys;
import dev.throng.spatial.search.FoundPairs;
import dev.throng.spatial.search.PairSearch;
import dev.throng.spatial.search.WrappedPairSearch;
import dev.throng.spatial.shape.Checks;
import org.jspecify.annotations.Nullable;

/** A query for pairs, and the pairs that it found. Each side travels through its view as a {@link SpatialQuery}. */
public final class PairQuery extends FoundPairs {
    public final SpatialQuery side = new SpatialQuery(this);
    final PairSearch search = new PairSearch(side.conditions, side.candidates, this);

    private @Nullable SpatialQuery otherSide;
    private @Nullable WrappedPairSearch wrapped;
    private boolean across;

    public SpatialQuery otherSide() {
        if (otherSide == null) {
            otherSide = new SpatialQuery();
        }
        return otherSide;
    }

    public int within(SpatialView view, double distance, int part, int parts) {
        if (part < 0 || part >= parts) {
            throw Checks.bad("part", part + " of " + parts, "a number from 0 to one less than the number of parts");
        }
        begin(distance, part, parts, false);
        side.ask(view, Kind.PAIRS, 0);
        return size;
    }

    public int between(SpatialView view, SpatialView other, double distance) {
        begin(distance, 0, 1, true);
        otherSide().resolve(other);
        side.ask(view, Kind.PAIRS, 0);
        return size;
    }

    /** Refuses an id from an index on either side, if it may now stand for something else. */
    public void checkHit(IndexCore index, int id) {
        if (!side.found.checkHit(index, id) && otherSide != null) {
            otherSide.found.checkHit(index, id);
        }
    }

    void search(IndexCore one, @Nullable IndexCore two, boolean pairsWithinTwo) {
        keyed = across || side.found.form != ItemKeys.IDS;
        if (!across) {
            search.among(one, two, pairsWithinTwo);
            if (one.wraps && search.isLastPart()) {
                wrapped(one).among(one, two, pairsWithinTwo, side.conditions);
            }
            return;
        }
        HitResults targets = otherSide().found;
        searchAcross(one, targets.first);
        searchAcross(one, targets.second);
        searchAcross(two, targets.first);
        searchAcross(two, targets.second);
    }

    private WrappedPairSearch wrapped(IndexCore index) {
        if (wrapped == null) {
            wrapped = new WrappedPairSearch(side.candidates, this);
        }
        return wrapped.begin(index.wrapping, search.distance);
    }

    private void begin(double distance, int part, int parts, boolean across) {
        Checks.distance("distance", distance);
        side.shape.dimensions = 3;
        search.beginPart(distance, part, parts);
        this.across = across;
    }

    private void searchAcross(@Nullable IndexCore index, @Nullable IndexCore target) {
        if (index != null && target != null) {
            if ((index.wraps || target.wraps) && !index.wrapping.equals(target.wrapping)) {
                throw new IllegalArgumentException("Cannot pair the items of " + index.wrapping + " with those of "
                        + target.wrapping + ". Give both the same wrapping.");
            }
            target.update();
            long before = SpatialQuery.state(index, target);
            search.across(index, 0, index.packed.slotCount, target, otherSide().conditions, false);
            if (index.wraps) {
                wrapped(index).across(index, side.conditions, target, otherSide().conditions);
            }
            if (SpatialQuery.state(index, target) != before) {
                throw SpatialQuery.changedByFilter();
            }
        }
    }
}
