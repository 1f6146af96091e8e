package dev.throng.world;

import dev.throng.spatial.Hits;
import dev.throng.world.engine.Factories;

/** The results of {@link Space#batch}, by the number of the query. Filling it again reuses its memory. */
public interface BatchHits {
    /** Returns an empty buffer that keeps entities. */
    static BatchHits create() {
        return Factories.batchHits(false);
    }

    /** Returns an empty buffer that keeps distances too. */
    static BatchHits withDistances() {
        return Factories.batchHits(true);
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
