package dev.throng.spatial;

import dev.throng.spatial.engine.HitResults;
import dev.throng.spatial.engine.SpatialQuery;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The reusable result of a query. Each query replaces its contents. It grows as needed, and then allocates nothing.
 * One thread uses it at a time.
 *
 * <p>Ids and keys stay as they are when the index changes, so a loop over hits may move or remove them. Positions, sizes
 * and layers come from the index. To ask for them throws an {@link IllegalStateException} once the item has been removed
 * or, in a world, once a tick or another query has brought the space up to date with later changes.
 */
public final class Hits {
    private final SpatialQuery query = new SpatialQuery();
    final HitResults found = query.found;

    /** Makes an empty buffer. */
    public Hits() {}

    /** Returns the number of hits. */
    public int size() {
        return found.size;
    }

    /** Says whether there is no hit. */
    public boolean isEmpty() {
        return found.size == 0;
    }

    /** Forgets the hits. */
    public void clear() {
        query.clear();
    }

    /** Returns the id of a hit. */
    public int id(int i) {
        return found.ids[Objects.checkIndex(i, found.size)];
    }

    /** Returns the key of a hit: in a world its entity, and otherwise its id. */
    public long entity(int i) {
        return found.key(Objects.checkIndex(i, found.size));
    }

    /** Returns the x of a hit's centre. */
    public double x(int i) {
        return found.centre(Objects.checkIndex(i, found.size), 0);
    }

    /** Returns the y of a hit's centre. */
    public double y(int i) {
        return found.centre(Objects.checkIndex(i, found.size), 1);
    }

    /** Returns the z of a hit's centre, which is 0 in 2D. */
    public double z(int i) {
        return found.centre(Objects.checkIndex(i, found.size), 2);
    }

    /** Returns half of a hit's size along an axis (0 for x, 1 for y, 2 for z): for a circle, its radius. */
    public double halfSize(int i, int axis) {
        return found.halfSize(Objects.checkIndex(i, found.size), Objects.checkIndex(axis, 3));
    }

    /** Returns the layers of a hit. */
    public long layers(int i) {
        return found.layers(Objects.checkIndex(i, found.size));
    }

    /** Returns the step along x from the query's centre, apex or start to a hit's centre: the shortest, if the index wraps. */
    public double offsetX(int i) {
        return query.offset(0, x(i));
    }

    /** As {@link #offsetX}, along y. */
    public double offsetY(int i) {
        return query.offset(1, y(i));
    }

    /** As {@link #offsetX}, along z. */
    public double offsetZ(int i) {
        return query.offset(2, z(i));
    }

    /**
     * Returns how far away a hit is. After a ray or a sweep, this is the distance travelled. After any other query it
     * is the distance from the query's centre or apex to the item's shape, which is 0 inside it, or with {@link
     * Filter#centresOnly} to the item's centre.
     */
    public double distance(int i) {
        return query.distance(Objects.checkIndex(i, found.size));
    }

    /** Returns the x of the point at which a ray or a sweep touched the item. */
    public double pointX(int i) {
        return query.contact(i, 0);
    }

    /** Returns the y of the point at which a ray or a sweep touched the item. */
    public double pointY(int i) {
        return query.contact(i, 1);
    }

    /** Returns the z of the point at which a ray or a sweep touched the item. */
    public double pointZ(int i) {
        return query.contact(i, 2);
    }

    /** Returns the x of the item's unit normal at that point. A cast that starts inside gets its own direction reversed. */
    public double normalX(int i) {
        return query.contact(i, 3);
    }

    /** Returns the y of the item's unit normal. */
    public double normalY(int i) {
        return query.contact(i, 4);
    }

    /** Returns the z of the item's unit normal. */
    public double normalZ(int i) {
        return query.contact(i, 5);
    }

    /** Returns the ids in a new array. */
    public int[] toIdArray() {
        return Arrays.copyOf(found.ids, found.size);
    }

    @Override
    public String toString() {
        return Arrays.toString(toIdArray());
    }

    SpatialQuery begin(@Nullable Filter filter) {
        return Filter.begin(query, filter);
    }
}
