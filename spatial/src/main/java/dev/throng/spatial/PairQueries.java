package dev.throng.spatial;

import dev.throng.spatial.embed.Answerer;
import org.jspecify.annotations.Nullable;

/** The part of a {@link SpatialView} that finds items that are near each other. */
@SuppressWarnings("exports") // How a query reaches its index is no part of the API.
public interface PairQueries extends Answerer {
    /** Finds each pair of items that touch, once. */
    default int pairs(Pairs pairs) {
        return pairs(null, pairs);
    }

    /** Finds each pair of items that touch, once, with a filter. */
    default int pairs(@Nullable Filter filter, Pairs pairs) {
        return pairsWithin(0, filter, pairs);
    }

    /** Finds each pair of items with a gap of at most {@code distance}, once. */
    default int pairsWithin(double distance, Pairs pairs) {
        return pairsWithin(distance, null, pairs);
    }

    /** Finds each pair of items with a gap of at most {@code distance}, once, with a filter. */
    default int pairsWithin(double distance, @Nullable Filter filter, Pairs pairs) {
        return pairsWithin(distance, filter, 0, 1, pairs);
    }

    /**
     * Finds one part of the pairs within a distance, so that threads can share the work. Parts 0 to {@code parts - 1},
     * joined in order, are the whole result. Where one part ends and the next begins can depend on the index's history.
     */
    default int pairsWithin(double distance, @Nullable Filter filter, int part, int parts, Pairs pairs) {
        return pairs.query.begin(Filter.conditionsOf(filter)).pairsWithin(this, distance, part, parts);
    }

    /** Finds each pair of an item here and an item of another view that touch. Ask the view with fewer items. */
    default int pairsWith(SpatialView other, Pairs pairs) {
        return pairsWith(other, 0, null, null, pairs);
    }

    /**
     * Finds each pair of an item here and an item of another view with a gap of at most {@code distance}, with a filter
     * for each side. The other view may be this one, as for bullets against enemies: then no item pairs with itself, and
     * two items that pass both filters pair both ways round.
     */
    default int pairsWith(
            SpatialView other, double distance, @Nullable Filter filter, @Nullable Filter otherFilter, Pairs pairs) {
        return pairs.query
                .begin(Filter.conditionsOf(filter))
                .pairsWith(this, other, Filter.conditionsOf(otherFilter), distance);
    }
}
