package dev.throng.spatial.engine;

import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;

/** Each thread's stand-in for an item, on which the tests of queries run with no index. */
public final class ScratchItem {
    private static final ThreadLocal<ScratchItem> OF_THREAD = ThreadLocal.withInitial(ScratchItem::new);

    private final RoundedBox item = new RoundedBox();
    private final Ray ray = new Ray();

    public static void checkBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        Checks.box(minX, minY, minZ, maxX, maxY, maxZ);
    }

    public static ScratchItem box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        ScratchItem scratch = OF_THREAD.get();
        scratch.item.set(minX, minY, minZ, maxX, maxY, maxZ, 0);
        return scratch;
    }

    public static ScratchItem ball(double x, double y, double z, double radius) {
        ScratchItem scratch = box(x, y, z, x, y, z);
        scratch.item.radius = radius;
        return scratch;
    }

    public boolean touches(RegionShape region) {
        return region.touches(item);
    }

    public double distance(double x, double y, double z) {
        return item.distance(x, y, z);
    }

    public double sweep(double x, double y, double z, double radius, double dirX, double dirY, double dirZ) {
        return ray.aim(x, y, z, dirX, dirY, dirZ, Ray.MISS)
                .carry(0, 0, 0, radius)
                .cast(item);
    }
}
