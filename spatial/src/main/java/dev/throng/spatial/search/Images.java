package dev.throng.spatial.search;

import dev.throng.spatial.Wrapping;
import dev.throng.spatial.shape.RoundedBox;
import org.jspecify.annotations.Nullable;

/**
 * The images of a shape in a wrapping world: its copies, whole laps apart, that can touch an item. An index holds each item once,
 * with its centre inside the world, so a wrapping query is a plain query for each image.
 *
 * <p>A point that lies in any copy of a box or a ball also lies in the copy whose centre is nearest along each axis. So however
 * large shapes and items are, nothing has to be looked for more than half a lap beyond a shape's core.
 */
final class Images {
    /** Covers the rounding of a box's sides to floats, as a share of the world. */
    static final double SLACK = 1e-6;

    /** How many laps ahead of the world the first and the last image lie, along each axis. */
    final int[] first = new int[3];

    final int[] last = new int[3];

    /** Whether two of the images can touch one item. */
    boolean overlap;

    /** Returns a bound on the half-size of the items of one index or two. No result may depend on how tight it is. */
    static double largest(SearchedIndex one, @Nullable SearchedIndex two) {
        double largest = one.items.bounds.largest();
        return two == null ? largest : Math.max(largest, two.items.bounds.largest());
    }

    /** Returns how far beyond a core the centres of items need be looked for. */
    static double margin(double size, double reach) {
        return Math.min(reach, size / 2) + size * SLACK;
    }

    /** Returns the length of some laps, which is 0 along an axis that does not wrap. */
    static double laps(Wrapping wrapping, int axis, int laps) {
        return wrapping.wraps(axis) ? laps * wrapping.size(axis) : 0;
    }

    /** Returns a coordinate that stands for the same place and is few laps away. One that is so already keeps every bit. */
    static double nearWorld(Wrapping wrapping, int axis, double coordinate) {
        return Math.abs(coordinate) > 2 * wrapping.size(axis) ? wrapping.fold(axis, coordinate) : coordinate;
    }

    /** Finds the images of a shape, for items up to a half-size, and returns their number. */
    double find(Wrapping wrapping, RoundedBox shape, double largest) {
        double count = 1;
        overlap = false;
        for (int axis = 0; axis < 3; axis++) {
            first[axis] = 0;
            last[axis] = 0;
            double size = wrapping.size(axis);
            if (size != Wrapping.ENDLESS) {
                double margin = margin(size, shape.radius + largest);
                first[axis] = (int) Math.floor((shape.min(axis) - margin) / size);
                last[axis] = (int) Math.floor((shape.max(axis) + margin) / size);
                overlap |= shape.max(axis) - shape.min(axis) + 2 * margin >= size;
                count *= 1.0 + last[axis] - first[axis];
            }
        }
        return count;
    }

    /** Sets {@code laps} to the image of a number, and {@code into} to the shape moved back by them. */
    void get(Wrapping wrapping, int number, RoundedBox shape, double[] laps, RoundedBox into) {
        int rest = number;
        for (int axis = 0; axis < 3; axis++) {
            int span = last[axis] - first[axis] + 1;
            // Nearly always there are one or two, for which a shift divides.
            int quotient = span <= 2 ? rest >> (span - 1) : rest / span;
            laps[axis] = laps(wrapping, axis, first[axis] + rest - quotient * span);
            rest = quotient;
        }
        into.set(shape).move(-laps[0], -laps[1], -laps[2]);
    }
}
