package dev.throng.gdx;

/** The colours of occupancy, in the classes of a level's histogram: 0 items, 1, 2 to 3, 4 to 7 and so on. */
final class Heat {
    private static final int[] COLOURS = {
        0x6b728000, 0x3b82f600, 0x22d3ee00, 0x4ade8000, 0xfacc1500, 0xfb923c00, 0xef444400, 0xe879f900
    };

    /** The last class takes all fuller cells too. */
    static final int CLASSES = COLOURS.length;

    private Heat() {}

    static int classOf(int items) {
        return Math.min(CLASSES - 1, Integer.SIZE - Integer.numberOfLeadingZeros(items));
    }

    static String label(int heat) {
        return heat < 2 ? String.valueOf(heat) : (1 << (heat - 1)) + "+";
    }

    static int colour(int heat, int alpha) {
        return COLOURS[heat] | alpha;
    }
}
