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

    /** The row of the hit that was last asked about. */
    int row;

    void setIndexes(IndexCore one, @Nullable IndexCore two) {
        // Storing a reference costs a barrier, and these seldom change.
        if (first != one || second != two) {
            first = one;
            second = two;
        }
        writesOfFirst = one.items.writes;
        writesOfSecond = two == null ? 0 : two.items.writes;
    }

    public double centre(int hit, int axis) {
        return holder(hit).centre(row, axis);
    }

    public double halfSize(int hit, int axis) {
        return holder(hit).half(row, axis);
    }

    public long layers(int hit) {
        return holder(hit).layers.get(row);
    }

    /** Refuses an id from an index if it may now stand for something else, and says whether the query went to that index. */
    public boolean checkHit(IndexCore index, int id) {
        boolean queried = index == first || index == second;
        if (queried) {
            index.hitCheck.check(id, index == first ? writesOfFirst : writesOfSecond);
        }
        return queried;
    }

    /** Returns the items that a hit is among, and sets {@link #row}. */
    Items holder(int hit) {
        int id = ids[hit];
        for (int attempt = 0; attempt < 4; attempt++) {
            // Both indexes are asked about the row in which it was found before either has to search.
            IndexCore index = attempt % 2 == 0 ? first : second;
            if (index != null) {
                row = attempt < 2 ? index.items.findAgain(id, rows[hit]) : index.items.find(id);
                if (row >= 0) {
                    index.hitCheck.check(id, index == first ? writesOfFirst : writesOfSecond);
                    return index.items;
                }
            }
        }
        throw new IllegalStateException("Item " + id + " was removed after the query. Read a hit before removing it.");
    }
}
