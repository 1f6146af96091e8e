package dev.throng.spatial;

/**
 * The queries of a spatial index: {@linkplain RangeQueries ranges}, {@linkplain CastQueries casts} and {@linkplain
 * PairQueries pairs}. Each one replaces the contents of the caller's buffer, returns the number of results unless it says
 * otherwise, and allocates nothing once the buffer has grown.
 *
 * <ul>
 *   <li>A query returns what testing every item in {@code double} arithmetic would: each match once, and nothing else.
 *   <li>Touching counts, and so does a distance equal to its limit.
 *   <li>Nearest, ray and sweep hits come in order of distance, and ties go to the lower id. Other results come in an
 *       order that follows from the items and the index's tuning.
 *   <li>A direction may have any length but 0. A ray or sweep that starts in an item hits it at distance 0.
 *   <li>A filter may be null. Both items of a pair must pass it.
 *   <li>A 2D index takes 3D queries, with its items at z = 0. A 3D index refuses 2D queries.
 *   <li>NaN, a negative size and a box whose minimum exceeds its maximum are refused with an {@link
 *       IllegalArgumentException}.
 * </ul>
 *
 * <p>Only Throng implements this interface and its parts, and it may add methods to them.
 */
public interface SpatialView extends RangeQueries, CastQueries, PairQueries {
    /** Returns the number of items. */
    int size();

    /** Finds the item with an id, to read its position, size and layers, and says whether it is there. */
    default boolean item(int id, Hits hits) {
        return hits.begin(null).item(this, id);
    }
}
