package dev.throng.stress;

import java.util.concurrent.ThreadLocalRandom;

/** A reader is far quicker than a fence, and would always be done before it. This spreads it over the fence's span. */
final class Stagger {
    private static final int LONGEST_NANOS = 40_000;

    private Stagger() {}

    static void pause() {
        long end = System.nanoTime() + ThreadLocalRandom.current().nextInt(LONGEST_NANOS);
        while (System.nanoTime() - end < 0) {
            Thread.onSpinWait();
        }
    }
}
