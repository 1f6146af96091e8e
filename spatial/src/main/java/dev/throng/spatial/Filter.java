package dev.throng.spatial;

import dev.throng.spatial.engine.SpatialQuery;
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

    private static final Filter OPEN = new Filter();

    private long mask = ALL_LAYERS;
    private @Nullable LongPredicate test;
    private boolean centres, excepts;
    private long exceptOne, exceptOther;

    /** Makes a filter that lets everything through. */
    public Filter() {}

    /** Lets everything through again. */
    public Filter reset() {
        return set(null);
    }

    /** Becomes a copy of another filter, or lets everything through if that is null. */
    public Filter set(@Nullable Filter other) {
        Filter from = other == null ? OPEN : other;
        mask = from.mask;
        test = from.test;
        centres = from.centres;
        excepts = from.excepts;
        exceptOne = from.exceptOne;
        exceptOther = from.exceptOther;
        return this;
    }

    /** Keeps the items that are on at least one of these layers. */
    public Filter layers(long mask) {
        this.mask = mask;
        return this;
    }

    /** Leaves out one item, in place of any left out before. */
    public Filter except(long entity) {
        return except(entity, entity);
    }

    /** Leaves out two items, such as both ends of a line of sight, in place of any left out before. */
    public Filter except(long entity, long other) {
        excepts = true;
        exceptOne = entity;
        exceptOther = other;
        return this;
    }

    /**
     * Keeps the items whose key passes a test, in place of any earlier test. The test may run queries of its own into
     * other buffers. If it changes the index, the query throws. How often it is asked about an item is not defined.
     */
    public Filter where(@Nullable LongPredicate test) {
        this.test = test;
        return this;
    }

    /** Treats each item as the point at its centre. */
    public Filter centresOnly() {
        centres = true;
        return this;
    }

    static SpatialQuery begin(SpatialQuery query, @Nullable Filter filter) {
        return filter == null
                ? query.begin()
                : query.begin(
                        filter.mask, filter.test, filter.centres, filter.excepts, filter.exceptOne, filter.exceptOther);
    }
}
