package dev.throng.spatial;

import dev.throng.spatial.engine.RegionShape;
import dev.throng.spatial.engine.ScratchItem;

/**
 * A reusable shape to {@linkplain SpatialView#find find}, {@linkplain SpatialView#count count} or {@linkplain
 * SpatialView#any detect} items in. Each method that returns the region replaces its shape, and allocates nothing after
 * the first time. Its tests are the ones that queries use. Touching counts, and angles are in radians.
 *
 * <pre>{@code
 * space.find(region.sector(x, y, 30, facingX, facingY, Math.PI / 4), seen);
 * }</pre>
 */
public final class Region {
    final RegionShape shape = new RegionShape();

    /** Makes a region that is the point at the origin. */
    public Region() {}

    /** Becomes a point. */
    public Region point(double x, double y) {
        return circle(x, y, 0);
    }

    /** Becomes a 3D point. */
    public Region point(double x, double y, double z) {
        return sphere(x, y, z, 0);
    }

    /** Becomes a box, whose sides may be infinite. */
    public Region box(double minX, double minY, double maxX, double maxY) {
        shape.box(2, minX, minY, 0, maxX, maxY, 0);
        return this;
    }

    /** Becomes a 3D box, whose sides may be infinite. */
    public Region box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        shape.box(3, minX, minY, minZ, maxX, maxY, maxZ);
        return this;
    }

    /** Becomes a circle. */
    public Region circle(double x, double y, double radius) {
        shape.ball(2, x, y, 0, radius);
        return this;
    }

    /** Becomes a sphere. */
    public Region sphere(double x, double y, double z, double radius) {
        shape.ball(3, x, y, z, radius);
        return this;
    }

    /** Becomes the space between two circles. */
    public Region ring(double x, double y, double inner, double outer) {
        shape.ring(2, x, y, 0, inner, outer);
        return this;
    }

    /** Becomes the space between two spheres. */
    public Region ring(double x, double y, double z, double inner, double outer) {
        shape.ring(3, x, y, z, inner, outer);
        return this;
    }

    /** Becomes the part of a circle that lies within {@code halfAngle} (0 to π) of a direction. */
    public Region sector(double x, double y, double radius, double dirX, double dirY, double halfAngle) {
        shape.cone(2, x, y, 0, radius, dirX, dirY, 0, halfAngle);
        return this;
    }

    /** Becomes the part of a sphere that lies within {@code halfAngle} (0 to π) of a direction. */
    public Region cone(
            double x, double y, double z, double radius, double dirX, double dirY, double dirZ, double halfAngle) {
        shape.cone(3, x, y, z, radius, dirX, dirY, dirZ, halfAngle);
        return this;
    }

    /** Becomes a box that is turned about its centre, from the x axis towards the y axis. */
    public Region rotatedBox(double x, double y, double halfX, double halfY, double angle) {
        shape.rotatedBox(x, y, halfX, halfY, angle);
        return this;
    }

    /** Becomes a 3D box that is turned about its centre by a quaternion, which need not have length 1. */
    public Region rotatedBox(
            double x,
            double y,
            double z,
            double halfX,
            double halfY,
            double halfZ,
            double qx,
            double qy,
            double qz,
            double qw) {
        shape.turnBox(halfX, halfY, halfZ, qx, qy, qz, qw);
        shape.placeBox(3, x, y, z);
        return this;
    }

    /** Becomes a convex polygon, from x and y of each corner in turn, in either direction. */
    public Region polygon(double... corners) {
        shape.polygon(corners);
        return this;
    }

    /**
     * Becomes a frustum, or any convex solid with six flat four-sided faces. The 24 values are x, y and z of the
     * corners of the near face in turn, then of the matching corners of the far face.
     */
    public Region frustum(double... corners) {
        shape.frustum(corners);
        return this;
    }

    /** Says whether the region holds a point. */
    public boolean contains(double x, double y) {
        return touchesCircle(x, y, 0);
    }

    /** Says whether the region holds a 3D point. */
    public boolean contains(double x, double y, double z) {
        return touchesSphere(x, y, z, 0);
    }

    /** Says whether the region touches a circle. */
    public boolean touchesCircle(double x, double y, double radius) {
        return touchesSphere(x, y, 0, radius);
    }

    /** Says whether the region touches a sphere. */
    public boolean touchesSphere(double x, double y, double z, double radius) {
        return ScratchItem.ball(x, y, z, radius).touches(shape);
    }

    /** Says whether the region touches a box. */
    public boolean touchesBox(double minX, double minY, double maxX, double maxY) {
        return touchesBox(minX, minY, 0, maxX, maxY, 0);
    }

    /** Says whether the region touches a 3D box. */
    public boolean touchesBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        return ScratchItem.box(minX, minY, minZ, maxX, maxY, maxZ).touches(shape);
    }

    @Override
    public String toString() {
        return shape.toString();
    }
}
