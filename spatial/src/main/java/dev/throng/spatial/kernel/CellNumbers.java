package dev.throng.spatial.kernel;

/**
 * Turns coordinates into the numbers of bounded cells. Adding 2<sup>23</sup> to a float rounds it to a whole number and
 * leaves that in its low bits. Unlike a cast, this needs no test for overflow, and every JIT does it a vector at a time.
 */
public final class CellNumbers {
    /** Whole numbers below this survive the rounding. */
    public static final int LIMIT = 1 << 23;

    private static final float BIAS = LIMIT;
    private static final int BIAS_BITS = Float.floatToRawIntBits(BIAS);

    private CellNumbers() {}

    /** Returns the cells to a unit of length, raised a hair so that what lies on a border goes to the cell above it. */
    public static float scale(double cellSize) {
        return (float) ((1 + 0x1p-22) / cellSize);
    }

    /** Returns the cell, from 0 to {@code last}, of a scaled coordinate. */
    public static int of(float scaled, int last) {
        int bits = Float.floatToRawIntBits(scaled + (BIAS - 0.5f));
        return Math.min(last, Math.max(BIAS_BITS, bits) - BIAS_BITS);
    }

    /** Returns the same number as a float, or NaN for NaN. */
    public static float asFloat(float scaled, float last) {
        return Math.max(0f, Math.min(last, scaled - 0.5f)) + BIAS - BIAS;
    }

    /** Lets a float column hold a cell's number. Below the limit, adding a whole number to the result adds to the cell. */
    public static float encode(int cell) {
        return Float.intBitsToFloat(BIAS_BITS + cell);
    }

    /** Undoes {@link #encode}. NaN gives a number that is negative or beyond any grid. */
    public static int decode(float cell) {
        return Float.floatToRawIntBits(cell) - BIAS_BITS;
    }
}
