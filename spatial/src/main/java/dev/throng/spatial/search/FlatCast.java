package dev.throng.spatial.search;

import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.Scan;
import dev.throng.spatial.shape.Ray;

/** The steps of a cast that are quicker on flat columns of floats, for a ray in their plane. The ray benchmark holds them. */
final class FlatCast {
    private FlatCast() {}

    /** Says whether a cast can take these steps. Larger numbers could overflow a float. */
    static boolean suits(Ray ray, Packed packed, Sieve sieve) {
        return packed.flat
                && !packed.rounded
                && !sieve.centres
                && ray.z == 0
                && ray.dirZ == 0
                && Math.abs(ray.x) + Math.abs(ray.y) + ray.halfX + ray.halfY + ray.radius < 1e18;
    }

    /** Aims a scan at the centres of the items that the ray may strike on a stretch. */
    static void aim(Ray ray, double from, double to, Packed packed, Scan scan) {
        double reachX = ray.halfX + packed.halfX + ray.radius + packed.sharedRadius;
        double reachY = ray.halfY + packed.halfY + ray.radius + packed.sharedRadius;
        double error = (Math.abs(ray.x) + Math.abs(ray.y) + to + reachX + reachY) * Packed.SLACK + Float.MIN_NORMAL;
        double middle = (from + to) / 2;
        double half = (to - from) / 2;
        double x = ray.x + middle * ray.dirX;
        double y = ray.y + middle * ray.dirY;
        double halfX = half * Math.abs(ray.dirX) + reachX + error;
        double halfY = half * Math.abs(ray.dirY) + reachY + error;
        scan.aim((float) (x - halfX), (float) (y - halfY), (float) (x + halfX), (float) (y + halfY));
        scan.corridor.aim(ray.x, ray.y, ray.dirX, ray.dirY, reachX + error, reachY + error);
    }

    /** Says whether {@link #enter} holds: nothing is round, and the ray is parallel to no side. */
    static boolean meetsOnlySides(Ray ray, Packed packed) {
        return ray.radius + packed.sharedRadius == 0 && ray.dirX != 0 && ray.dirY != 0;
    }

    /** Returns what {@link Ray#cast} would for a slot's item, to the last bit. */
    static double enter(Ray ray, Packed packed, int slot) {
        float x = packed.minX[slot];
        float y = packed.minY[slot];
        float halfX = Math.copySign(packed.halfX, (float) ray.dirX);
        float halfY = Math.copySign(packed.halfY, (float) ray.dirY);
        double carriedX = Math.copySign(ray.halfX, ray.dirX);
        double carriedY = Math.copySign(ray.halfY, ray.dirY);
        double near = Math.max((x - halfX - ray.x - carriedX) / ray.dirX, (y - halfY - ray.y - carriedY) / ray.dirY);
        double far = Math.min((x + halfX - ray.x + carriedX) / ray.dirX, (y + halfY - ray.y + carriedY) / ray.dirY);
        double enter = Math.max(0, near);
        return enter <= far ? enter : Ray.MISS;
    }
}
