package dev.throng.spatial;

import dev.throng.spatial.engine.PairQuery;
import java.util.Objects;

/**
 * The reusable result of a query for pairs. Each query replaces its contents. One thread uses it at a time.
 *
 * <p>Within one index, the first of a pair has the lower id. Between two, it belongs to the one that was asked.
 */
public final class Pairs {
    final PairQuery query = new PairQuery();

    /** Makes an empty buffer. */
    public Pairs() {}

    /** Returns the number of pairs. */
    public int size() {
        return query.size;
    }

    /** Says whether there is no pair. */
    public boolean isEmpty() {
        return query.size == 0;
    }

    /** Forgets the pairs. */
    public void clear() {
        query.side.clear();
        query.size = 0;
    }

    /** Returns the id of a pair's first item. */
    public int firstId(int i) {
        return query.ids[2 * Objects.checkIndex(i, query.size)];
    }

    /** Returns the id of a pair's second item. */
    public int secondId(int i) {
        return query.ids[2 * Objects.checkIndex(i, query.size) + 1];
    }

    /** Returns the key of a pair's first item: in a world its entity, and otherwise its id. */
    public long firstEntity(int i) {
        return query.key(2 * Objects.checkIndex(i, query.size));
    }

    /** Returns the key of a pair's second item. */
    public long secondEntity(int i) {
        return query.key(2 * Objects.checkIndex(i, query.size) + 1);
    }
}
