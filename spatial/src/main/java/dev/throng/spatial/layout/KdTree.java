package dev.throng.spatial.layout;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Sorting;
import dev.throng.spatial.kernel.Packed;

/** A binary tree that halves its items at the median of their centres, along the axis on which they spread most. */
class KdTree extends Tree {
    KdTree(IndexSpec spec, Items items, Packed packed) {
        super(spec, items, packed);
    }

    @Override
    final void grow(int from, int to, int depth) {
        boolean leaf = isLeaf(from, to, depth);
        int node = open(from, leaf ? to : from, to, depth);
        if (!leaf) {
            int middle = split(from, to, depth);
            grow(from, middle, depth + 1);
            grow(middle, to, depth + 1);
        }
        close(node);
    }

    /** Arranges a range into two parts, neither empty, and returns where the second starts. */
    int split(int from, int to, int depth) {
        int axis = widestAxis(from, to);
        for (int i = from; i < to; i++) {
            keys[i] = Sorting.key(centre(order[i], axis));
        }
        int middle = (from + to) >>> 1;
        Sorting.select(keys, order, from, to, middle);
        return middle;
    }

    final float centre(int slot, int axis) {
        return low(slot, axis) / 2 + high(slot, axis) / 2;
    }

    private int widestAxis(int from, int to) {
        int step = 1 + (to - from) / 24;
        int widest = 0;
        float most = 0;
        for (int a = 0; a < items.dimensions; a++) {
            float least = Float.POSITIVE_INFINITY;
            float greatest = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i += step) {
                least = Math.min(least, centre(order[i], a));
                greatest = Math.max(greatest, centre(order[i], a));
            }
            if (greatest - least > most) {
                most = greatest - least;
                widest = a;
            }
        }
        return widest;
    }
}
