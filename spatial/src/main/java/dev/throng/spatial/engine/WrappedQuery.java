package dev.throng.spatial.engine;

import dev.throng.spatial.Diagnostics.QueryRecord.Kind;
import dev.throng.spatial.Wrapping;
import dev.throng.spatial.search.WrappedRangeSearch;
import dev.throng.spatial.search.WrappedRankedSearch;
import dev.throng.spatial.shape.Ray;
import org.jspecify.annotations.Nullable;

/** The searches that a query needs in a wrapping world. A buffer makes them when it first meets one. */
final class WrappedQuery {
    final WrappedRangeSearch range;
    final WrappedRankedSearch ranked;

    private final SpatialQuery query;

    WrappedQuery(SpatialQuery query) {
        this.query = query;
        range = new WrappedRangeSearch(query.shape, query.conditions, query.found, query.candidates);
        ranked = new WrappedRankedSearch(query.conditions, query.found, query.candidates);
    }

    /** Answers a query whose hits come in order of distance. */
    void rank(IndexCore one, @Nullable IndexCore two, Ray ray, int wanted) {
        Wrapping wrapping = one.wrapping;
        if (query.kind == Kind.NEAREST) {
            ranked.nearest(wrapping, one, two, query.shape.cover, wanted);
            return;
        }
        if (query.kind == Kind.SIGHT) {
            ray.between(
                    ray.x,
                    ray.y,
                    ray.z,
                    wrapping.nearest(0, ray.x, ray.toX),
                    wrapping.nearest(1, ray.y, ray.toY),
                    wrapping.nearest(2, ray.z, ray.toZ));
        }
        ranked.cast(wrapping, one, two, ray, wanted, query.kind == Kind.SIGHT);
    }
}
