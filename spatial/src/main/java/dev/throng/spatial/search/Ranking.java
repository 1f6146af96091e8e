package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.ItemKeys;
import java.util.Arrays;

/** The best so many candidates by distance and then id: a sorted list if they are few, and otherwise a heap. */
final class Ranking {
    private static final int FEW = 32;

    double[] distances = ArraySizes.NO_DOUBLES;
    int size;
    /** No candidate that is farther than this can enter. */
    double bound;

    /** The id above, then one bit for the index, then the slot. */
    private long[] tags = ArraySizes.NO_LONGS;

    private int wanted;

    void reset(int wanted, double limit) {
        this.wanted = wanted;
        size = 0;
        bound = limit;
    }

    boolean wantsOne() {
        return wanted == 1;
    }

    int id(int i) {
        return (int) (tags[i] >>> 32);
    }

    int slot(int i) {
        return (int) tags[i] & Integer.MAX_VALUE;
    }

    boolean isFromSecond(int i) {
        return (int) tags[i] < 0;
    }

    /** Offers a candidate that is within the bound. */
    void offer(double distance, int id, boolean second, int slot) {
        long tag = ItemKeys.join(id, second ? slot | Integer.MIN_VALUE : slot);
        // Candidates mostly come in order.
        if (size + 1 < Math.min(wanted, tags.length)
                && wanted <= FEW
                && (size == 0 || distances[size - 1] < distance)) {
            put(size++, distance, tag);
        } else {
            insert(distance, tag);
        }
    }

    private void insert(double distance, long tag) {
        if (size < wanted && size == tags.length) {
            tags = Arrays.copyOf(tags, ArraySizes.ample(size));
            distances = Arrays.copyOf(distances, tags.length);
        }
        int worst = wanted <= FEW ? size - 1 : 0;
        if (size == wanted && !isAfter(worst, distance, tag)) {
            return;
        }
        if (wanted <= FEW) {
            int at = size < wanted ? size++ : worst;
            for (; at > 0 && isAfter(at - 1, distance, tag); at--) {
                put(at, distances[at - 1], tags[at - 1]);
            }
            put(at, distance, tag);
        } else if (size < wanted) {
            int at = size++;
            for (; at > 0 && !isAfter((at - 1) / 2, distance, tag); at = (at - 1) / 2) {
                put(at, distances[(at - 1) / 2], tags[(at - 1) / 2]);
            }
            put(at, distance, tag);
        } else {
            sink(distance, tag, size);
        }
        if (size == wanted) {
            bound = distances[wanted <= FEW ? size - 1 : 0];
        }
    }

    /** Puts the candidates in order. No more can be offered. */
    void sort() {
        for (int end = size - 1; wanted > FEW && end > 0; end--) {
            double distance = distances[end];
            long tag = tags[end];
            put(end, distances[0], tags[0]);
            sink(distance, tag, end);
        }
    }

    /** Replaces the top of the heap, which is its worst. */
    private void sink(double distance, long tag, int end) {
        int at = 0;
        for (int child = 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && isAfter(child + 1, distances[child], tags[child])) {
                child++;
            }
            if (!isAfter(child, distance, tag)) {
                break;
            }
            put(at, distances[child], tags[child]);
            at = child;
        }
        put(at, distance, tag);
    }

    private boolean isAfter(int i, double distance, long tag) {
        return distances[i] > distance || (distances[i] == distance && tags[i] > tag);
    }

    private void put(int i, double distance, long tag) {
        distances[i] = distance;
        tags[i] = tag;
    }
}
