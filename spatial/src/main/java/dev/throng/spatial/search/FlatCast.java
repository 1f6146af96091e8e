package dev.throng.spatial.search;

import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.shape.Ray;

/** The steps of a cast that are quicker on flat columns of floats, for a ray in their plane. The ray benchmark holds them. */
final class FlatCast {
    private FlatCast() {}

    /** Says whether a cast can take these steps. Larger numbers could overflow a float. */
    static boolean suits(Ray ray, Packed packed, FilterConditions conditions) {
        return packed.flat
                && !packed.rounded
                && !conditions.centres
                && ray.z == 0
                && ray.dirZ == 0
                && Math.abs(ray.x) + Math.abs(ray.y) + ray.halfX + ray.halfY + ray.radius < 1e18;
    }

    /** Aims a scan at the centres of the items that the ray may strike on a stretch. */
    static void aim(Ray ray, double from, double to, Packed packed, RangeScan scan) {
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

    /**
     * Keeps the slots whose items the ray strikes within a limit, with what {@link Ray#cast} would return for each, and
     * returns their number. Distances that are not negative are in the order of their bits, which needs no branch.
     */
    static int enter(Ray ray, double limit, Packed packed, int[] slots, int count, double[] distances) {
        float halfX = Math.copySign(packed.halfX, (float) ray.dirX);
        float halfY = Math.copySign(packed.halfY, (float) ray.dirY);
        double carriedX = Math.copySign(ray.halfX, ray.dirX);
        double carriedY = Math.copySign(ray.halfY, ray.dirY);
        long most = bits(limit + 0.0);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int slot = slots[i];
            float x = packed.minX[slot];
            float y = packed.minY[slot];
            long nearX = bits((x - halfX - ray.x - carriedX) / ray.dirX);
            long nearY = bits((y - halfY - ray.y - carriedY) / ray.dirY);
            long farX = bits((x + halfX - ray.x + carriedX) / ray.dirX + 0.0);
            long farY = bits((y + halfY - ray.y + carriedY) / ray.dirY + 0.0);
            long enter = positive(nearX) + positive(positive(nearY) - positive(nearX));
            long missed = farX | farY | (farX - enter) | (farY - enter) | (most - enter) | packed.rows[slot];
            slots[kept] = slot;
            distances[kept] = Double.longBitsToDouble(enter);
            kept += (int) (~missed >>> 63);
        }
        return kept;
    }

    private static long positive(long value) {
        return value & ~(value >> 63);
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }
}
