package dev.throng.spatial.engine;

import dev.throng.spatial.item.Items;
import dev.throng.spatial.search.FoundHits;
import org.jspecify.annotations.Nullable;

/** The hits of a query and the indexes that they came from, which are asked for their positions, sizes and layers. */
public final class HitResults extends FoundHits {
    @Nullable
    IndexCore first, second;

    /** The {@link Items#writes} of each at the time of the query. */
    private long writesOfFirst, writesOfSecond;

    void setIndexes(IndexCore one, @Nullable IndexCore two) {
        // Storing a reference costs a barrier, and these seldom change.
        if (first != one || second != two) {
            first = one;
            second = two;
        }
        writesOfFirst = one.items.writes;
        writesOfSecond = two == null ? 0 : two.items.writes;
    }

    public double centre(int id, int axis) {
        Items items = holder(id);
        return items.centre(items.find(id), axis);
    }

    public double halfSize(int id, int axis) {
        Items items = holder(id);
        return items.half(items.find(id), axis);
    }

    public long layers(int id) {
        Items items = holder(id);
        return items.layers.get(items.find(id));
    }

    /** Refuses an id from an index if it may now stand for something else, and says whether the query went to that index. */
    public boolean checkHit(IndexCore index, int id) {
        boolean queried = index == first || index == second;
        if (queried) {
            index.hitCheck.check(id, index == first ? writesOfFirst : writesOfSecond);
        }
        return queried;
    }

    Items holder(int id) {
        if (first != null && first.items.find(id) >= 0) {
            first.hitCheck.check(id, writesOfFirst);
            return first.items;
        }
        if (second != null && second.items.find(id) >= 0) {
            second.hitCheck.check(id, writesOfSecond);
            return second.items;
        }
        throw new IllegalStateException("Item " + id + " was removed after the query. Read a hit before removing it.");
    }
}
