package dev.throng.game.collision;

import dev.throng.game.body.Body;
import dev.throng.spatial.Wrapping;
import dev.throng.world.RandomStream;

/**
 * The narrow phase. Every body is a box grown by a radius, so one routine serves each mix of circles, spheres and
 * boxes: it finds the shortest way between the two boxes, or out of their overlap, and allows for the radii.
 */
final class Manifold {
    final Body first = new Body();
    final Body second = new Body();
    final double[] normal = new double[3];
    final double[] point = new double[3];

    /** Negative if the bodies are apart. */
    double depth;

    private final Group[] groups;
    private final int dimensions;
    private final RandomStream chance = new RandomStream(0);

    Manifold(Group[] groups) {
        this.groups = groups;
        dimensions = groups[0].placement.is3d() ? 3 : 2;
    }

    /** Measures a pair where it is now. */
    void measure(PairList pairs, int pair) {
        groups[pairs.firstGroup(pair)].placement.load(pairs.first(pair), first);
        groups[pairs.secondGroup(pair)].placement.load(pairs.second(pair), second);
        Wrapping wrapping = groups[0].placement.wrapping;
        second.bringNear(first.centre, wrapping);
        double squared = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            double offset = second.centre[axis] - first.centre[axis];
            double reach = first.half[axis] + second.half[axis];
            normal[axis] = offset - clamp(offset, -reach, reach);
            squared += normal[axis] * normal[axis];
        }
        if (squared > 0) {
            boxesApart(Math.sqrt(squared));
        } else {
            // Where several ways out are as short, each pair has its own. A heap would otherwise spread in a line.
            chance.restart(Touching.key(pairs.first(pair), pairs.second(pair)));
            boxesOverlap();
        }
        for (int axis = 0; axis < dimensions && wrapping.wraps(); axis++) {
            point[axis] = wrapping.fold(axis, point[axis]);
        }
    }

    private void boxesApart(double distance) {
        depth = first.radius + second.radius - distance;
        // The middle of the stretch that both radii cover, on the way from the first box to the second.
        double along =
                (Math.max(distance - second.radius, -first.radius) + Math.min(distance + second.radius, first.radius))
                        / 2;
        for (int axis = 0; axis < dimensions; axis++) {
            normal[axis] /= distance;
            double start = normal[axis] == 0
                    ? middle(axis)
                    : first.centre[axis] + Math.copySign(first.half[axis], normal[axis]);
            point[axis] = start + normal[axis] * along;
        }
    }

    private void boxesOverlap() {
        int shallowest = 0;
        double least = Double.POSITIVE_INFINITY;
        int lead = chance.nextInt(dimensions);
        for (int turn = 0; turn < dimensions; turn++) {
            int axis = (lead + turn) % dimensions;
            double overlap = first.half[axis] + second.half[axis] - Math.abs(second.centre[axis] - first.centre[axis]);
            if (overlap < least) {
                least = overlap;
                shallowest = axis;
            }
            normal[axis] = 0;
            point[axis] = middle(axis);
        }
        normal[shallowest] = second.centre[shallowest] < first.centre[shallowest] ? -1 : 1;
        depth = least + first.radius + second.radius;
        if (first.radius > 0 && second.radius > 0) {
            pickAnyNormal();
        }
    }

    /** For circles with one centre. */
    private void pickAnyNormal() {
        double squared = 0;
        for (int axis = 0; axis < dimensions; axis++) {
            normal[axis] = Math.copySign(1 - chance.nextDouble(), (double) chance.nextLong());
            squared += normal[axis] * normal[axis];
        }
        for (int axis = 0; axis < dimensions; axis++) {
            normal[axis] /= Math.sqrt(squared);
        }
    }

    /** Returns the middle of what the two boxes share along an axis. */
    private double middle(int axis) {
        double low = Math.max(first.centre[axis] - first.half[axis], second.centre[axis] - second.half[axis]);
        double high = Math.min(first.centre[axis] + first.half[axis], second.centre[axis] + second.half[axis]);
        return (low + high) / 2;
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }

    /** Returns the least half-size of the two bodies. */
    double scale() {
        double least = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < dimensions; axis++) {
            least = Math.min(least, Math.min(first.half[axis] + first.radius, second.half[axis] + second.radius));
        }
        return least;
    }
}
