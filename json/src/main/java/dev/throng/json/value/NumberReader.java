package dev.throng.json.value;

import dev.throng.json.text.JsonValue;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers exactly, or refuses them. Each may also stand in a string, where no tool will round it. */
public final class NumberReader {

    /** Up to here, a tool that keeps numbers as doubles leaves every integer as it is. */
    static final long SAFE = (1L << 53) - 1;

    private static final int LONGEST = 1000;
    private static final int DIGITS_OF_A_LONG = 19;
    private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9]\\d*+)(\\.\\d++)?([eE][-+]?\\d{1,9})?");
    private static final Pattern SPECIAL = Pattern.compile("NaN|[-+]?Infinity");

    private static final Pattern HANDLE = Pattern.compile("(-?\\d{1,10})v(-?\\d{1,10})");

    private NumberReader() {}

    private static boolean isDecimal(JsonValue node) {
        return node.text().length() <= LONGEST && DECIMAL.matcher(node.text()).matches();
    }

    public static long whole(JsonValue node) {
        return whole(node, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public static long whole(JsonValue node, long least, long most) {
        if (isDecimal(node)) {
            BigDecimal number = new BigDecimal(node.text()).stripTrailingZeros();
            if (number.scale() <= 0
                    && number.precision() - number.scale() <= DIGITS_OF_A_LONG
                    && number.compareTo(BigDecimal.valueOf(least)) >= 0
                    && number.compareTo(BigDecimal.valueOf(most)) <= 0) {
                return number.longValue();
            }
        }
        throw node.expected("a whole number from " + least + " to " + most);
    }

    /** Reads an int that is not negative. */
    public static int count(JsonValue node) {
        return (int) whole(node, 0, Integer.MAX_VALUE);
    }

    public static float toFloat(JsonValue node) {

        float value = Float.parseFloat(floating(node));
        refuseOverflow(node, value, "a float, which reaches " + Float.MAX_VALUE);
        return value;
    }

    public static double toDouble(JsonValue node) {

        double value = Double.parseDouble(floating(node));
        refuseOverflow(node, value, "a double, which reaches " + Double.MAX_VALUE);
        return value;
    }

    private static String floating(JsonValue node) {
        if (!isDecimal(node) && !SPECIAL.matcher(node.text()).matches()) {
            throw node.expected("a number such as 1.5, \"NaN\" or \"-Infinity\"");
        }
        return node.text();
    }

    private static void refuseOverflow(JsonValue node, double value, String type) {
        if (Double.isInfinite(value) && isDecimal(node)) {
            throw node.expected("a number that fits " + type);
        }
    }

    /** Reads what {@link Handles#toString} writes, whether or not it could be alive. */
    public static long handle(JsonValue node) {
        Matcher parts = HANDLE.matcher(node.text());
        if (parts.matches()) {
            long index = Long.parseLong(parts.group(1));
            long generation = Long.parseLong(parts.group(2));
            if (index == (int) index && generation == (int) generation) {
                return (generation << Integer.SIZE) | Integer.toUnsignedLong((int) index);
            }
        }
        throw node.expected("an entity's handle, such as \"412v3\"");
    }
}
