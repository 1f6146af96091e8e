package dev.throng.benchmarks.models;

import java.util.List;
import java.util.SplittableRandom;

/** A model as a Java programmer would write it with no engine: an object for each agent, in a textbook grid. */
interface PlainModel {
    void step();

    /** Returns what the example's measures of the same names give, in their order. */
    double[] measures();

    /** As {@code Collections.shuffle}, which on JDK 17 takes only the slower {@code Random}. */
    static <T> void shuffle(List<T> list, SplittableRandom random) {
        for (int i = list.size() - 1; i > 0; i--) {
            list.set(i, list.set(random.nextInt(i + 1), list.get(i)));
        }
    }
}
