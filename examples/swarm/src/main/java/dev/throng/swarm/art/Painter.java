package dev.throng.swarm.art;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import java.util.Arrays;

/**
 * Paints one smooth picture on a square from -1 to 1, with y up. Colours are RGBA8888. The result is premultiplied, so
 * light is colour without alpha, and one batch can draw both paint and light.
 */
final class Painter {
    static final int SIDE = 128;
    private static final float PIXEL = 2f / SIDE;

    /** A value for each point. */
    @FunctionalInterface
    interface Plane {
        float at(float x, float y);
    }

    private final float[] pixels = new float[4 * SIDE * SIDE];

    /** Paints a rounded, shiny ellipse with a dark rim. */
    void blob(float x, float y, float halfX, float halfY, int colour) {
        Plane out = (px, py) -> Vector2.len((px - x) / halfX, (py - y) / halfY);
        Plane edge = (px, py) -> (out.at(px, py) - 1) * Math.min(halfX, halfY);
        fill((px, py) -> edge.at(px, py) - 0.035f, 0x0a0610e0);
        lay(colour, 1, inside(edge), (px, py) -> {
            float fromLight = Vector2.len((px - x) / halfX + 0.25f, (py - y) / halfY - 0.35f);
            return 1.2f - 0.45f * fromLight * fromLight + Math.max(0, 0.7f - 2.2f * fromLight);
        });
    }

    /** Paints a line with round ends through points, given as x and y in turn. */
    void stroke(float halfWidth, int colour, float... points) {
        fill((x, y) -> distance(points, points.length - 2, x, y) - halfWidth, colour);
    }

    void polygon(int colour, float... corners) {
        fill(
                (x, y) -> distance(corners, corners.length, x, y)
                        * (Intersector.isPointInPolygon(corners, 0, corners.length, x, y) ? -1 : 1),
                colour);
    }

    /** Paints where a distance is below 0. */
    void fill(Plane distance, int colour) {
        lay(colour, 1, inside(distance), (x, y) -> 1);
    }

    void shadow(float x, float y, float halfX, float halfY) {
        lay(0x000000b0, 1, (px, py) -> 2 - 2 * Vector2.len((px - x) / halfX, (py - y) / halfY), (px, py) -> 1);
    }

    void glow(float x, float y, float halfX, float halfY, int colour) {
        light(colour, (px, py) -> {
            float left = Math.max(0, 1 - Vector2.len((px - x) / halfX, (py - y) / halfY));
            return left * left;
        });
    }

    void light(int colour, Plane strength) {
        lay(colour, 0, strength, (x, y) -> 1);
    }

    /** Moves the picture to a pixmap, and starts afresh. */
    void moveTo(Pixmap target, int left, int top) {
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            int colour = 0;
            for (int channel = 0; channel < 4; channel++) {
                colour = colour << 8 | (int) (255 * MathUtils.clamp(pixels[4 * pixel + channel], 0, 1));
            }
            target.drawPixel(left + pixel % SIDE, top + pixel / SIDE, colour);
        }
        Arrays.fill(pixels, 0);
    }

    private void lay(int colour, float opacity, Plane cover, Plane shade) {
        Color paint = new Color(colour);
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            float x = (pixel % SIDE + 0.5f) * PIXEL - 1;
            float y = (pixel / SIDE + 0.5f) * PIXEL - 1;
            float amount = paint.a * Math.min(1, cover.at(x, y));
            if (amount > 0) {
                float kept = 1 - amount * opacity;
                float lit = amount * shade.at(x, y);
                int at = 4 * pixel;
                pixels[at] = pixels[at] * kept + paint.r * lit;
                pixels[at + 1] = pixels[at + 1] * kept + paint.g * lit;
                pixels[at + 2] = pixels[at + 2] * kept + paint.b * lit;
                pixels[at + 3] = pixels[at + 3] * kept + amount * opacity;
            }
        }
    }

    private static Plane inside(Plane distance) {
        return (x, y) -> 0.5f - distance.at(x, y) / PIXEL;
    }

    /** Returns the distance to the nearest of the segments that start before an index. */
    private static float distance(float[] points, int end, float x, float y) {
        float least = Float.MAX_VALUE;
        for (int at = 0; at < end; at += 2) {
            int next = (at + 2) % points.length;
            least = Math.min(
                    least,
                    Intersector.distanceSegmentPoint(points[at], points[at + 1], points[next], points[next + 1], x, y));
        }
        return least;
    }
}
