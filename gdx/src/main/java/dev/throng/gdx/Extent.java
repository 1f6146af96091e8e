package dev.throng.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Vector3;

/** The rectangle around all that a camera sees. Cells and queries may be infinite, and are cut to it. */
record Extent(float minX, float minY, float maxX, float maxY) {
    static Extent of(Camera camera) {
        Vector3 first = camera.frustum.planePoints[0];
        Extent all = new Extent(first.x, first.y, first.x, first.y);
        for (Vector3 corner : camera.frustum.planePoints) {
            all = new Extent(
                    Math.min(all.minX, corner.x),
                    Math.min(all.minY, corner.y),
                    Math.max(all.maxX, corner.x),
                    Math.max(all.maxY, corner.y));
        }
        return all;
    }

    boolean touches(double fromX, double fromY, double toX, double toY) {
        return fromX <= maxX && toX >= minX && fromY <= maxY && toY >= minY;
    }

    float cutX(double x) {
        return (float) Math.max(minX, Math.min(maxX, x));
    }

    float cutY(double y) {
        return (float) Math.max(minY, Math.min(maxY, y));
    }

    /** Returns a length that reaches from a point past every corner. */
    double reachFrom(double x, double y) {
        return Math.abs(x - minX) + Math.abs(y - minY) + (maxX - minX) + (maxY - minY);
    }

    void outline(Canvas canvas, double fromX, double fromY, double toX, double toY, int colour) {
        if (touches(fromX, fromY, toX, toY)) {
            canvas.line(cutX(fromX), cutY(fromY), cutX(toX), cutY(fromY), colour);
            canvas.line(cutX(toX), cutY(fromY), cutX(toX), cutY(toY), colour);
            canvas.line(cutX(toX), cutY(toY), cutX(fromX), cutY(toY), colour);
            canvas.line(cutX(fromX), cutY(toY), cutX(fromX), cutY(fromY), colour);
        }
    }
}
