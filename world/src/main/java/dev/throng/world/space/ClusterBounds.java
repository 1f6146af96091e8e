package dev.throng.world.space;

import dev.throng.spatial.Wrapping;
import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.Field;
import dev.throng.world.SpaceSpec;
import dev.throng.world.column.ColumnArrays;

/** Finds the ends of a cluster's items along one axis. */
final class ClusterBounds {
    private ClusterBounds() {}

    static void measure(Cluster cluster, long rows, SpaceDraft space, int axis, Bounds into) {
        Field<?> centre = space.centre.get(axis);
        SpaceSpec.Extent extent = space.extents.get(axis);
        Wrapping wrapping = space.wrapping();
        Object centres = cluster.read(centre);
        int centresAt = cluster.offset(centre.owner());
        Field<?> half = extent.field();
        long sized = half == null ? 0 : cluster.present(half.owner());
        Object halves = half == null || sized == 0 ? null : cluster.read(half);
        int halvesAt = half == null || sized == 0 ? 0 : cluster.offset(half.owner());
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (long left = rows; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            double middle = wrapping.fold(axis, ColumnArrays.floating(centres, centresAt + slot));
            double reach = halves == null || (sized >>> slot & 1) == 0
                    ? extent.constant()
                    : ColumnArrays.floating(halves, halvesAt + slot);
            least = middle - reach < least ? middle - reach : least;
            most = middle + reach > most ? middle + reach : most;
        }
        into.set(axis, least, most);
    }
}
