package dev.throng.game.path;

import dev.throng.collections.Neighbours;

/**
 * The eight steps from a tile. A step is a number: east, south, west and north are 0 to 3, and diagonal {@code 4 + i}
 * lies between straight step {@code i} and the next. A set of steps is a mask of eight bits.
 */
final class Steps {
    static final int EAST = 0;
    static final int WEST = 2;
    static final int FIRST_DIAGONAL = 4;

    /** Stands for the step into a tile where a path starts, or out of one where it ends. */
    static final int NONE = 8;

    // Costs are whole numbers, so that equal paths tie exactly whatever the order of their steps. This ratio is a
    // convergent of the square root of 2, right to twelve digits.
    static final long STRAIGHT = 470_832;
    static final long DIAGONAL = 665_857;

    private static final int[] DX = {1, 0, -1, 0, 1, -1, -1, 1, 0};
    private static final int[] DY = {0, 1, 0, -1, 1, 1, -1, -1, 0};
    private static final byte[] LEGAL = new byte[1 << 9];
    private static final byte[] ONWARD = new byte[(NONE + 1) << 8];

    static {
        for (int open = 0; open < LEGAL.length; open++) {
            LEGAL[open] = (byte) findLegal(open);
        }
        for (int i = 0; i < ONWARD.length; i++) {
            ONWARD[i] = (byte) findOnward(i >> 8, i & 0xFF);
        }
    }

    private Steps() {}

    static int dx(int step) {
        return DX[step];
    }

    static int dy(int step) {
        return DY[step];
    }

    static int opposite(int step) {
        return step ^ 2;
    }

    static long length(int step) {
        return STRAIGHT + (step >> 2) * (DIAGONAL - STRAIGHT);
    }

    static int mask(Neighbours neighbours) {
        return switch (neighbours) {
            case FOUR -> 0x0F;
            case EIGHT -> 0xFF;
        };
    }

    /** Returns the legal steps from the middle of 3 x 3 tiles, given the open ones as bits, column by column. */
    static int legal(int open) {
        return LEGAL[open] & 0xFF;
    }

    /**
     * Returns those of a tile's legal steps that a search must follow after arriving by a step, where all tiles cost
     * the same. Among equally short paths one takes its diagonals as early as it can, and only that one is followed.
     */
    static int onward(int arrival, int legal) {
        return ONWARD[(arrival << 8) | legal] & 0xFF;
    }

    private static int findLegal(int open) {
        int legal = 0;
        for (int step = 0; step < NONE; step++) {
            int needed = bit(0, 0) | bit(DX[step], 0) | bit(0, DY[step]) | bit(DX[step], DY[step]);
            if ((open & needed) == needed) {
                legal |= 1 << step;
            }
        }
        return legal;
    }

    private static int bit(int dx, int dy) {
        return 1 << (3 * (dx + 1) + dy + 1);
    }

    private static int findOnward(int arrival, int legal) {
        if (arrival == NONE) {
            return legal;
        }
        int onward = 1 << arrival;
        if (arrival >= FIRST_DIAGONAL) {
            return legal & (onward | (1 << (arrival & 3)) | (1 << ((arrival + 1) & 3)));
        }
        // A straight path turns only around the end of a wall, which kept it from taking the diagonal a tile earlier.
        for (int side = (arrival + 1) & 1; side < FIRST_DIAGONAL; side += 2) {
            if ((legal & (1 << between(side, opposite(arrival)))) == 0) {
                onward |= (1 << side) | (1 << between(side, arrival));
            }
        }
        return legal & onward;
    }

    private static int between(int straight, int other) {
        return FIRST_DIAGONAL + (((straight + 1) & 3) == other ? straight : other);
    }
}
