package dev.throng.spatial;

/** Sine and cosine that are the same on every JVM, unlike {@link Math}'s, and make no garbage, unlike {@link StrictMath}'s. */
public final class Angles {
    private static final double QUARTER = Math.PI / 2;
    private static final double MOST_UNREDUCED = 1e6;

    private Angles() {}

    /** Returns the sine of an angle in radians, to within 10⁻¹⁵ for each turn in that angle. */
    public static double sin(double angle) {
        return sin(angle, 0);
    }

    /** Returns the cosine, as {@link #sin} does the sine. */
    public static double cos(double angle) {
        return sin(angle, 1);
    }

    private static double sin(double radians, int quartersAhead) {
        double angle = Math.abs(radians) < MOST_UNREDUCED ? radians : radians % (4 * QUARTER);
        double quarters = Math.rint(angle / QUARTER);
        double rest = angle - quarters * QUARTER;
        long quadrant = (long) quarters + quartersAhead;
        // Within an eighth of a turn, these terms of the Taylor series reach the precision of a double.
        int odd = (int) (~quadrant & 1);
        double sum = 1;
        for (int power = 16 + odd; power > 1; power -= 2) {
            sum = 1 - sum * rest * rest / (power * (power - 1));
        }
        double value = odd == 1 ? sum * rest : sum;
        return (quadrant & 2) == 0 ? value : -value;
    }
}
