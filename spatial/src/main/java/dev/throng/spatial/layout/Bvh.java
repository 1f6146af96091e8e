package dev.throng.spatial.layout;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Packed;

/**
 * A bounding-volume tree split by the surface area heuristic: a ray meets a box in proportion to its surface, so each
 * split keeps the sum of surface times items low. That sets large and stray items apart near the root.
 */
final class Bvh extends KdTree {
    private static final int BINS = 12;

    private final float[] boxes = new float[6 * BINS];
    private final int[] counts = new int[BINS];
    private final double[] costsAfter = new double[BINS];
    private final float[] centres = new float[6];
    private final float[] sum = new float[6];

    Bvh(IndexSpec spec, Items items, Packed packed) {
        super(spec, items, packed);
    }

    @Override
    int split(int from, int to, int depth) {
        // Medians take over while there is still depth enough to finish with them.
        if (depth + 32 - Integer.numberOfLeadingZeros(to - from) >= spec.maxDepth()) {
            return super.split(from, to, depth);
        }
        int axis = measureCentres(from, to);
        float scale = BINS / (centres[3 + axis] - centres[axis]);
        for (int bin = 0; bin < BINS; bin++) {
            counts[bin] = 0;
            empty(boxes, 6 * bin);
        }
        for (int i = from; i < to; i++) {
            int bin = Math.min(BINS - 1, (int) ((centre(order[i], axis) - centres[axis]) * scale));
            keys[i] = bin;
            counts[bin]++;
            enclose(boxes, 6 * bin, order[i]);
        }
        int middle = partition(from, to, cheapestBin());
        return middle > from && middle < to ? middle : super.split(from, to, depth);
    }

    /** Bounds the centres, and returns their widest axis. */
    private int measureCentres(int from, int to) {
        empty(centres, 0);
        int widest = 0;
        for (int a = 0; a < items.dimensions; a++) {
            for (int i = from; i < to; i++) {
                centres[a] = Math.min(centres[a], centre(order[i], a));
                centres[3 + a] = Math.max(centres[3 + a], centre(order[i], a));
            }
            widest = centres[3 + a] - centres[a] > centres[3 + widest] - centres[widest] ? a : widest;
        }
        return widest;
    }

    /** Returns the first bin of the second part. */
    private int cheapestBin() {
        empty(sum, 0);
        for (int bin = BINS - 1, count = 0; bin > 0; bin--) {
            count += counts[bin];
            costsAfter[bin] = count * surfaceWith(bin);
        }
        empty(sum, 0);
        int cheapest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int bin = 1, count = 0; bin < BINS; bin++) {
            count += counts[bin - 1];
            double cost = count * surfaceWith(bin - 1) + costsAfter[bin];
            if (cost < least) {
                least = cost;
                cheapest = bin;
            }
        }
        return cheapest;
    }

    /** Adds a bin to the running box, and returns half of its surface or perimeter. */
    private double surfaceWith(int bin) {
        merge(sum, 0, boxes, 6 * bin);
        double x = sum[3] - sum[0];
        double y = sum[4] - sum[1];
        double z = sum[5] - sum[2];
        return packed.solid ? x * y + y * z + z * x : x + y;
    }
}
