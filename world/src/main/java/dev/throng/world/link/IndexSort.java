package dev.throng.world.link;

import dev.throng.collections.LongList;

/** Sorts entities by index: a radix sort in place, so that it takes linear time and threads share nothing. */
final class IndexSort {
    private static final int SHORT_RUN = 16;

    private IndexSort() {}

    /** The low half of each element is its key. */
    static void sort(LongList entities) {
        int differing = 0;
        boolean sorted = true;
        for (int i = 1; i < entities.size(); i++) {
            differing |= (int) entities.get(i - 1) ^ (int) entities.get(i);
            sorted &= (int) entities.get(i - 1) <= (int) entities.get(i);
        }
        if (!sorted) {
            sort(entities, 0, entities.size(), Integer.highestOneBit(differing));
        }
    }

    private static void sort(LongList entities, int from, int to, int bit) {
        if (to - from <= SHORT_RUN) {
            insertEach(entities, from, to);
        } else if (bit != 0) {
            int middle = from;
            for (int i = from; i < to; i++) {
                long entity = entities.get(i);
                entities.set(i, entities.get(middle));
                entities.set(middle, entity);
                middle += (entity & bit) == 0 ? 1 : 0;
            }
            sort(entities, from, middle, bit >>> 1);
            sort(entities, middle, to, bit >>> 1);
        }
    }

    private static void insertEach(LongList entities, int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long entity = entities.get(next);
            int at = next;
            for (; at > from && (int) entities.get(at - 1) > (int) entity; at--) {
                entities.set(at, entities.get(at - 1));
            }
            entities.set(at, entity);
        }
    }
}
