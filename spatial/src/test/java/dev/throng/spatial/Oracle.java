package dev.throng.spatial;

/** An item's shape, with distances and casts worked out the slow and obvious way. It shares no code with the library. */
@SuppressWarnings("ArrayRecordComponent")
record Oracle(double[] min, double[] max, double radius) {
    static Oracle of(RandomScene scene, RandomScene.Item item, boolean centreOnly) {
        if (centreOnly || scene.spec.shape() != ItemShape.BOX) {
            return ball(item.centre(), centreOnly ? 0 : item.half()[0]);
        }
        double[] min = new double[3];
        double[] max = new double[3];
        for (int a = 0; a < 3; a++) {
            min[a] = scene.stored(item.centre()[a] - item.half()[a]);
            max[a] = scene.stored(item.centre()[a] + item.half()[a]);
        }
        return new Oracle(min, max, 0);
    }

    static Oracle ball(double[] centre, double radius) {
        return new Oracle(centre, centre, radius);
    }

    double squaredCoreGap(Oracle other) {
        double sum = 0;
        for (int a = 0; a < 3; a++) {
            double gap =
                    min[a] > other.max[a] ? min[a] - other.max[a] : other.min[a] > max[a] ? other.min[a] - max[a] : 0;
            sum += gap * gap;
        }
        return sum;
    }

    boolean isWithin(Oracle other, double distance) {
        double reach = radius + other.radius + distance;
        return squaredCoreGap(other) <= reach * reach;
    }

    double distance(double[] point) {
        return Math.max(0, Math.sqrt(squaredCoreGap(ball(point, 0))) - radius);
    }

    /** Returns the gap left to a shape that has moved some way from a start, or less than 0 if they overlap. */
    double clearance(double[] start, double[] unit, double[] half, double carried, double travelled) {
        double squared = 0;
        double deepest = Double.NEGATIVE_INFINITY;
        for (int a = 0; a < 3; a++) {
            double at = unit[a] * travelled;
            double gap = Math.max(min[a] - start[a] - half[a] - at, at - (max[a] - start[a] + half[a]));
            squared += gap > 0 ? gap * gap : 0;
            deepest = a == 2 && unit[a] == 0 && gap == 0 ? deepest : Math.max(deepest, gap);
        }
        return (squared > 0 ? Math.sqrt(squared) : deepest) - radius - carried;
    }

    /** Returns the least clearance up to a distance, which is convex along the way, by ternary search. */
    double leastClearance(double[] start, double[] unit, double[] half, double carried, double distance) {
        double low = 0;
        double high = distance;
        double least = clearance(start, unit, half, carried, 0);
        // The clearance changes no faster than the shape moves, so most items are soon known to be missed.
        for (int i = 0; i < 110 && least <= high - low + 1; i++) {
            double left = clearance(start, unit, half, carried, low + (high - low) / 3);
            double right = clearance(start, unit, half, carried, high - (high - low) / 3);
            least = Math.min(least, Math.min(left, right));
            if (left <= right) {
                high -= (high - low) / 3;
            } else {
                low += (high - low) / 3;
            }
        }
        return least;
    }
}
