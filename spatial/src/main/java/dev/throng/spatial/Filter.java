package dev.throng.spatial;

import dev.throng.spatial.engine.SpatialQuery;
import dev.throng.spatial.search.FilterConditions;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Narrows a query. A filter is mutable, so that one can be reused with no garbage. Queries only read it.
 *
 * <pre>{@code
 * space.nearest(x, y, 1, 50, filter.reset().layers(ENEMIES).except(self), hits);
 * }</pre>
 *
 * <p>Items are named by their key, as in {@link Hits#entity}: in a world the entity, and otherwise the id.
 */
public final class Filter {
    /** The mask that lets every item through, even one on no layer. */
    public static final long ALL_LAYERS = -1;

    final FilterConditions conditions = new FilterConditions();

    /** Makes a filter that lets everything through. */
    public Filter() {}

    /** Lets everything through again. */
    public Filter reset() {
        conditions.reset();
        return this;
    }

    /** Becomes a copy of another filter, or lets everything through if that is null. */
    public Filter set(@Nullable Filter other) {
        conditions.set(conditionsOf(other));
        return this;
    }

    /** Keeps the items that are on at least one of these layers. */
    public Filter layers(long mask) {
        conditions.mask = mask;
        return this;
    }

    /** Leaves out one item, in place of any left out before. */
    public Filter except(long entity) {
        return except(entity, entity);
    }

    /** Leaves out two items, such as both ends of a line of sight, in place of any left out before. */
    public Filter except(long entity, long other) {
        conditions.except(entity, other);
        return this;
    }

    /**
     * Keeps the items whose key passes a test, in place of any earlier test. The test may run queries of its own into
     * other buffers. If it changes the index, the query throws. How often it is asked about an item is not defined.
     */
    public Filter where(@Nullable LongPredicate test) {
        conditions.predicate = test;
        return this;
    }

    /** Treats each item as the point at its centre. */
    public Filter centresOnly() {
        conditions.centres = true;
        return this;
    }

    static SpatialQuery begin(SpatialQuery query, @Nullable Filter filter) {
        return query.begin(conditionsOf(filter));
    }

    static @Nullable FilterConditions conditionsOf(@Nullable Filter filter) {
        return filter == null ? null : filter.conditions;
    }
}
