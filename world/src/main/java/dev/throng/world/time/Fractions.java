package dev.throng.world.time;

/** Finds the number that a program meant by a {@code float}: a fiftieth for {@code 1 / 50f}, which is slightly less. */
public final class Fractions {
    private static final double LARGEST_DENOMINATOR = 1e6;

    private Fractions() {}

    /** Returns a simple fraction that rounds to the value, from its continued fraction; or the value if there is none. */
    public static double meantBy(float value) {
        double numerator = Math.floor(value);
        double denominator = 1;
        double lastNumerator = 1;
        double lastDenominator = 0;
        for (double rest = value - numerator; denominator <= LARGEST_DENOMINATOR; ) {
            if ((float) (numerator / denominator) == value) {
                return numerator / denominator;
            }
            double term = Math.floor(1 / rest);
            rest = 1 / rest - term;
            double nextNumerator = term * numerator + lastNumerator;
            double nextDenominator = term * denominator + lastDenominator;
            lastNumerator = numerator;
            lastDenominator = denominator;
            numerator = nextNumerator;
            denominator = nextDenominator;
        }
        return value;
    }
}
