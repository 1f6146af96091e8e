package dev.throng.world;

import dev.throng.spatial.Hits;
import dev.throng.world.space.Batch;

/** The results of {@link Space#batch}, by the number of the query. Filling it again reuses its memory. */
public interface BatchHits {
    /** Returns an empty buffer that keeps entities. */
    static BatchHits create() {
        return new Batch(false);
    }

    /** Returns an empty buffer that keeps distances too. */
    static BatchHits withDistances() {
        return new Batch(true);
    }

    /** Returns the number of queries. */
    int queries();

    /** Returns the number of a query's hits. */
    int size(int query);

    /** Returns the entity of a query's hit. */
    long entity(int query, int hit);

    /** Returns what {@link Hits#distance} did for a query's hit. */
    double distance(int query, int hit);
}
