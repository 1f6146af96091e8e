package dev.throng.spatial.kernel;

/** A strip along a 2D ray, which holds the centre of every item that the ray may strike. */
public final class Corridor {
    /** A point is inside if {@code x * dirY - y * dirX} is within {@code halfWidth} of {@code across}. */
    public float dirX, dirY, across, halfWidth;

    /** Takes a ray, and how far along each axis the centres may be from it, rounding included. */
    public void aim(double x, double y, double dirX, double dirY, double reachX, double reachY) {
        this.dirX = (float) dirX;
        this.dirY = (float) dirY;
        across = (float) (x * dirY - y * dirX);
        halfWidth = (float) (reachX * Math.abs(dirY) + reachY * Math.abs(dirX));
    }
}
