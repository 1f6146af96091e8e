package dev.throng.spatial;

import dev.throng.spatial.embed.Answerer;
import dev.throng.spatial.search.SpatialQuery;
import org.jspecify.annotations.Nullable;

/** The part of a {@link SpatialView} that finds what lies in a shape, or near a point. */
@SuppressWarnings("exports") // How a query reaches its index is no part of the API.
public interface RangeQueries extends Answerer {
    /** Finds the items that hold a point. */
    default int point(double x, double y, Hits hits) {
        return point(x, y, null, hits);
    }

    /** Finds the items that hold a point, with a filter. */
    default int point(double x, double y, @Nullable Filter filter, Hits hits) {
        return circle(x, y, 0, filter, hits);
    }

    /** Finds the items that hold a 3D point. */
    default int point(double x, double y, double z, Hits hits) {
        return point(x, y, z, null, hits);
    }

    /** Finds the items that hold a 3D point, with a filter. */
    default int point(double x, double y, double z, @Nullable Filter filter, Hits hits) {
        return sphere(x, y, z, 0, filter, hits);
    }

    /** Finds the items that touch a box. Its sides may be infinite. */
    default int box(double minX, double minY, double maxX, double maxY, Hits hits) {
        return box(minX, minY, maxX, maxY, null, hits);
    }

    /** Finds the items that touch a box, with a filter. */
    default int box(double minX, double minY, double maxX, double maxY, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.box(2, minX, minY, 0, maxX, maxY, 0);
        return query.collect(this);
    }

    /** Finds the items that touch a 3D box. Its sides may be infinite. */
    default int box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ, Hits hits) {
        return box(minX, minY, minZ, maxX, maxY, maxZ, null, hits);
    }

    /** Finds the items that touch a 3D box, with a filter. */
    default int box(
            double minX,
            double minY,
            double minZ,
            double maxX,
            double maxY,
            double maxZ,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.box(3, minX, minY, minZ, maxX, maxY, maxZ);
        return query.collect(this);
    }

    /** Finds the items that touch a circle. */
    default int circle(double x, double y, double radius, Hits hits) {
        return circle(x, y, radius, null, hits);
    }

    /** Finds the items that touch a circle, with a filter. */
    default int circle(double x, double y, double radius, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.ball(2, x, y, 0, radius);
        return query.collect(this);
    }

    /** Finds the items that touch a sphere. */
    default int sphere(double x, double y, double z, double radius, Hits hits) {
        return sphere(x, y, z, radius, null, hits);
    }

    /** Finds the items that touch a sphere, with a filter. */
    default int sphere(double x, double y, double z, double radius, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.ball(3, x, y, z, radius);
        return query.collect(this);
    }

    /** Finds the items that touch a region: a ring, a sector, a cone, a rotated box, a polygon or a frustum. */
    default int find(Region region, Hits hits) {
        return find(region, null, hits);
    }

    /** Finds the items that touch a region: a ring, a sector, a cone, a rotated box, a polygon or a frustum, with a filter. */
    default int find(Region region, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.set(region.shape);
        return query.collect(this);
    }

    /** Says whether any item touches a region. It stops at the first. */
    default boolean any(Region region) {
        return any(region, null);
    }

    /** Says whether any item touches a region, with a filter. */
    default boolean any(Region region, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.shape.set(region.shape);
            return query.any(this);
        }
    }

    /** Counts the items that touch a region. */
    default int count(Region region) {
        return count(region, null);
    }

    /** Counts the items that touch a region, with a filter. */
    default int count(Region region, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.shape.set(region.shape);
            return query.count(this);
        }
    }

    /** Says whether any item touches a box. */
    default boolean anyInBox(double minX, double minY, double maxX, double maxY) {
        return anyInBox(minX, minY, maxX, maxY, null);
    }

    /** Says whether any item touches a box, with a filter. */
    default boolean anyInBox(double minX, double minY, double maxX, double maxY, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.shape.box(2, minX, minY, 0, maxX, maxY, 0);
            return query.any(this);
        }
    }

    /** Counts the items that touch a box. */
    default int countInBox(double minX, double minY, double maxX, double maxY) {
        return countInBox(minX, minY, maxX, maxY, null);
    }

    /** Counts the items that touch a box, with a filter. */
    default int countInBox(double minX, double minY, double maxX, double maxY, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.shape.box(2, minX, minY, 0, maxX, maxY, 0);
            return query.count(this);
        }
    }

    /** Says whether any item touches a circle. */
    default boolean anyInCircle(double x, double y, double radius) {
        return anyInCircle(x, y, radius, null);
    }

    /** Says whether any item touches a circle, with a filter. */
    default boolean anyInCircle(double x, double y, double radius, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.shape.ball(2, x, y, 0, radius);
            return query.any(this);
        }
    }

    /** Counts the items that touch a circle. */
    default int countInCircle(double x, double y, double radius) {
        return countInCircle(x, y, radius, null);
    }

    /** Counts the items that touch a circle, with a filter. */
    default int countInCircle(double x, double y, double radius, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.shape.ball(2, x, y, 0, radius);
            return query.count(this);
        }
    }

    /** Finds the {@code k} items nearest to a point, nearest first. None is farther than {@code maxDistance}, which may be infinite. */
    default int nearest(double x, double y, int k, double maxDistance, Hits hits) {
        return nearest(x, y, k, maxDistance, null, hits);
    }

    /** Finds the {@code k} items nearest to a point, nearest first, with a filter. */
    default int nearest(double x, double y, int k, double maxDistance, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.ball(2, x, y, 0, maxDistance);
        return query.nearest(this, k);
    }

    /** Finds the {@code k} items nearest to a 3D point, nearest first. None is farther than {@code maxDistance}, which may be infinite. */
    default int nearest(double x, double y, double z, int k, double maxDistance, Hits hits) {
        return nearest(x, y, z, k, maxDistance, null, hits);
    }

    /** Finds the {@code k} items nearest to a 3D point, nearest first, with a filter. */
    default int nearest(double x, double y, double z, int k, double maxDistance, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.shape.ball(3, x, y, z, maxDistance);
        return query.nearest(this, k);
    }
}
