package dev.throng.game.path;

import dev.throng.collections.Bits;

/**
 * Where straight runs over a map end: at a wall, or where a shortest path may turn. Each direction has a bit a tile,
 * laid out so that running is counting upward, and so a run is measured 64 tiles at a time.
 */
final class Runs {
    private final int width;
    private final int height;
    private final int last;
    private final Bits[] ends = new Bits[Steps.FIRST_DIAGONAL];

    Runs(int width, int height) {
        this.width = width;
        this.height = height;
        last = width * height - 1;
        for (int step = 0; step < ends.length; step++) {
            ends[step] = new Bits(width * height);
        }
    }

    /** Records a tile's legal steps. */
    void update(int x, int y, int legal) {
        for (int step = 0; step < ends.length; step++) {
            ends[step].set(position(step, x, y), Steps.onward(step, legal) != 1 << step);
        }
    }

    /** Counts the steps to the end of a run whose first step is legal. The map's edge ends every run. */
    int length(int step, int x, int y) {
        int from = position(step, x, y);
        return ends[step].nextSet(from + 1) - from;
    }

    private int position(int step, int x, int y) {
        int forward = (step & 1) == 0 ? y * width + x : x * height + y;
        return step < Steps.WEST ? forward : last - forward;
    }
}
