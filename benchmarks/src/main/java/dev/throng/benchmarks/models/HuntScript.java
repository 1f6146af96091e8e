package dev.throng.benchmarks.models;

import java.util.Arrays;
import java.util.SplittableRandom;

/** What happens in each tick of upkeep, by the numbers of hunters and prey. It is drawn before the clock starts. */
final class HuntScript {
    final int[] retargeting;
    final int[] newTargets;

    /** All different. */
    final int[] dying;

    private final SplittableRandom random = new SplittableRandom(17);
    private final int[] shuffled;

    /** @param changes how many hunters retarget in a tick, and how many prey die */
    HuntScript(int count, int changes) {
        retargeting = new int[changes];
        newTargets = new int[changes];
        dying = new int[changes];
        shuffled = new int[count];
        Arrays.setAll(shuffled, number -> number);
    }

    int anyone() {
        return random.nextInt(shuffled.length);
    }

    void draw() {
        for (int i = 0; i < dying.length; i++) {
            retargeting[i] = anyone();
            newTargets[i] = anyone();
            int chosen = random.nextInt(i, shuffled.length);
            dying[i] = shuffled[chosen];
            shuffled[chosen] = shuffled[i];
            shuffled[i] = dying[i];
        }
    }
}
