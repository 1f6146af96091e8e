package dev.throng.spatial;

import dev.throng.spatial.embed.Answerer;
import dev.throng.spatial.search.SpatialQuery;
import org.jspecify.annotations.Nullable;

/** The part of a {@link SpatialView} that follows a line: rays, sweeps and lines of sight. */
@SuppressWarnings("exports") // How a query reaches its index is no part of the API.
public interface CastQueries extends Answerer {
    /** Finds the first item that a ray touches, and says whether there is one. */
    default boolean ray(double x, double y, double dirX, double dirY, double maxDistance, Hits hits) {
        return ray(x, y, dirX, dirY, maxDistance, null, hits);
    }

    /** Finds the first item that a ray touches, and says whether there is one, with a filter. */
    default boolean ray(
            double x, double y, double dirX, double dirY, double maxDistance, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, 0, dirX, dirY, 0, maxDistance);
        return query.cast(this, 2, 1) > 0;
    }

    /** Finds the first item that a 3D ray touches, and says whether there is one. */
    default boolean ray(
            double x, double y, double z, double dirX, double dirY, double dirZ, double maxDistance, Hits hits) {
        return ray(x, y, z, dirX, dirY, dirZ, maxDistance, null, hits);
    }

    /** Finds the first item that a 3D ray touches, and says whether there is one, with a filter. */
    default boolean ray(
            double x,
            double y,
            double z,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, z, dirX, dirY, dirZ, maxDistance);
        return query.cast(this, 3, 1) > 0;
    }

    /** Finds all items that a ray touches, in order of distance. */
    default int rayAll(double x, double y, double dirX, double dirY, double maxDistance, Hits hits) {
        return rayAll(x, y, dirX, dirY, maxDistance, null, hits);
    }

    /** Finds all items that a ray touches, in order of distance, with a filter. */
    default int rayAll(
            double x, double y, double dirX, double dirY, double maxDistance, @Nullable Filter filter, Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, 0, dirX, dirY, 0, maxDistance);
        return query.cast(this, 2, Integer.MAX_VALUE);
    }

    /** Finds all items that a 3D ray touches, in order of distance. */
    default int rayAll(
            double x, double y, double z, double dirX, double dirY, double dirZ, double maxDistance, Hits hits) {
        return rayAll(x, y, z, dirX, dirY, dirZ, maxDistance, null, hits);
    }

    /** Finds all items that a 3D ray touches, in order of distance, with a filter. */
    default int rayAll(
            double x,
            double y,
            double z,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, z, dirX, dirY, dirZ, maxDistance);
        return query.cast(this, 3, Integer.MAX_VALUE);
    }

    /** Finds the first item that a moving circle touches, and says whether there is one. */
    default boolean sweepCircle(
            double x, double y, double radius, double dirX, double dirY, double maxDistance, Hits hits) {
        return sweepCircle(x, y, radius, dirX, dirY, maxDistance, null, hits);
    }

    /** Finds the first item that a moving circle touches, and says whether there is one, with a filter. */
    default boolean sweepCircle(
            double x,
            double y,
            double radius,
            double dirX,
            double dirY,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, 0, dirX, dirY, 0, maxDistance).carry(0, 0, 0, radius);
        return query.cast(this, 2, 1) > 0;
    }

    /** Finds the first item that a moving sphere touches, and says whether there is one. */
    default boolean sweepSphere(
            double x,
            double y,
            double z,
            double radius,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            Hits hits) {
        return sweepSphere(x, y, z, radius, dirX, dirY, dirZ, maxDistance, null, hits);
    }

    /** Finds the first item that a moving sphere touches, and says whether there is one, with a filter. */
    default boolean sweepSphere(
            double x,
            double y,
            double z,
            double radius,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, z, dirX, dirY, dirZ, maxDistance).carry(0, 0, 0, radius);
        return query.cast(this, 3, 1) > 0;
    }

    /** Finds all items that a moving circle touches, in order of distance. */
    default int sweepCircleAll(
            double x, double y, double radius, double dirX, double dirY, double maxDistance, Hits hits) {
        return sweepCircleAll(x, y, radius, dirX, dirY, maxDistance, null, hits);
    }

    /** Finds all items that a moving circle touches, in order of distance, with a filter. */
    default int sweepCircleAll(
            double x,
            double y,
            double radius,
            double dirX,
            double dirY,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, 0, dirX, dirY, 0, maxDistance).carry(0, 0, 0, radius);
        return query.cast(this, 2, Integer.MAX_VALUE);
    }

    /** Finds all items that a moving sphere touches, in order of distance. */
    default int sweepSphereAll(
            double x,
            double y,
            double z,
            double radius,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            Hits hits) {
        return sweepSphereAll(x, y, z, radius, dirX, dirY, dirZ, maxDistance, null, hits);
    }

    /** Finds all items that a moving sphere touches, in order of distance, with a filter. */
    default int sweepSphereAll(
            double x,
            double y,
            double z,
            double radius,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, z, dirX, dirY, dirZ, maxDistance).carry(0, 0, 0, radius);
        return query.cast(this, 3, Integer.MAX_VALUE);
    }

    /** Finds the first item that a moving box touches, and says whether there is one. */
    default boolean sweepBox(
            double x, double y, double halfX, double halfY, double dirX, double dirY, double maxDistance, Hits hits) {
        return sweepBox(x, y, halfX, halfY, dirX, dirY, maxDistance, null, hits);
    }

    /** Finds the first item that a moving box touches, and says whether there is one, with a filter. */
    default boolean sweepBox(
            double x,
            double y,
            double halfX,
            double halfY,
            double dirX,
            double dirY,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, 0, dirX, dirY, 0, maxDistance).carry(halfX, halfY, 0, 0);
        return query.cast(this, 2, 1) > 0;
    }

    /** Finds the first item that a moving 3D box touches, and says whether there is one. */
    default boolean sweepBox(
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            Hits hits) {
        return sweepBox(x, y, z, halfX, halfY, halfZ, dirX, dirY, dirZ, maxDistance, null, hits);
    }

    /** Finds the first item that a moving 3D box touches, and says whether there is one, with a filter. */
    default boolean sweepBox(
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, z, dirX, dirY, dirZ, maxDistance).carry(halfX, halfY, halfZ, 0);
        return query.cast(this, 3, 1) > 0;
    }

    /** Finds all items that a moving box touches, in order of distance. */
    default int sweepBoxAll(
            double x, double y, double halfX, double halfY, double dirX, double dirY, double maxDistance, Hits hits) {
        return sweepBoxAll(x, y, halfX, halfY, dirX, dirY, maxDistance, null, hits);
    }

    /** Finds all items that a moving box touches, in order of distance, with a filter. */
    default int sweepBoxAll(
            double x,
            double y,
            double halfX,
            double halfY,
            double dirX,
            double dirY,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, 0, dirX, dirY, 0, maxDistance).carry(halfX, halfY, 0, 0);
        return query.cast(this, 2, Integer.MAX_VALUE);
    }

    /** Finds all items that a moving 3D box touches, in order of distance. */
    default int sweepBoxAll(
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            Hits hits) {
        return sweepBoxAll(x, y, z, halfX, halfY, halfZ, dirX, dirY, dirZ, maxDistance, null, hits);
    }

    /** Finds all items that a moving 3D box touches, in order of distance, with a filter. */
    default int sweepBoxAll(
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ,
            double dirX,
            double dirY,
            double dirZ,
            double maxDistance,
            @Nullable Filter filter,
            Hits hits) {
        SpatialQuery query = hits.begin(filter);
        query.ray().aim(x, y, z, dirX, dirY, dirZ, maxDistance).carry(halfX, halfY, halfZ, 0);
        return query.cast(this, 3, Integer.MAX_VALUE);
    }

    /** Says whether no item touches the line between two points. Leave out the looker and the target with a filter. */
    default boolean lineOfSight(double x, double y, double toX, double toY) {
        return lineOfSight(x, y, toX, toY, null);
    }

    /** Says whether no item touches the line between two points, with a filter. */
    default boolean lineOfSight(double x, double y, double toX, double toY, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.ray().between(x, y, 0, toX, toY, 0);
            return !query.isBlocked(this, 2);
        }
    }

    /** Says whether no item touches the line between two 3D points. Leave out the looker and the target with a filter. */
    default boolean lineOfSight(double x, double y, double z, double toX, double toY, double toZ) {
        return lineOfSight(x, y, z, toX, toY, toZ, null);
    }

    /** Says whether no item touches the line between two 3D points, with a filter. */
    default boolean lineOfSight(
            double x, double y, double z, double toX, double toY, double toZ, @Nullable Filter filter) {
        try (SpatialQuery query = SpatialQuery.borrow(Filter.conditionsOf(filter))) {
            query.ray().between(x, y, z, toX, toY, toZ);
            return !query.isBlocked(this, 3);
        }
    }
}
