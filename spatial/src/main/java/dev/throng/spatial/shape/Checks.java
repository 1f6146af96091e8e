package dev.throng.spatial.shape;

/** Refuses the arguments that describe no shape. The messages are built out of line, to keep callers small. */
public final class Checks {
    private Checks() {}

    public static void box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        if (!(minX <= maxX && minY <= maxY && minZ <= maxZ)) {
            throw badBox(minX, minY, minZ, maxX, maxY, maxZ);
        }
    }

    public static void point(double x, double y, double z) {
        if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) <= 1e150)) {
            throw bad("position", format(x, y, z), "finite coordinates of at most 1e150");
        }
    }

    /** Accepts any distance from 0 to infinity. */
    public static void distance(String name, double value) {
        if (!(value >= 0)) {
            throw bad(name, value, "0 or more");
        }
    }

    public static void size(String name, double value) {
        if (!(value >= 0 && value <= 1e150)) {
            throw bad(name, value, "a finite value from 0 to 1e150");
        }
    }

    /** Returns the length of a direction. */
    public static double direction(double x, double y, double z) {
        double length = Math.sqrt(x * x + y * y + z * z);
        if (!(length >= 1e-150 && length <= 1e150)) {
            throw bad("direction", format(x, y, z), "a finite vector that is not zero");
        }
        return length;
    }

    public static IllegalArgumentException bad(String name, Object value, String remedy) {
        return new IllegalArgumentException("The " + name + " is " + value + ". Use " + remedy + ".");
    }

    /** Writes a vector, without its z if that is 0. */
    public static String format(double x, double y, double z) {
        return "(" + x + ", " + y + (z == 0 ? "" : ", " + z) + ")";
    }

    private static IllegalArgumentException badBox(
            double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        String box = format(minX, minY, minZ) + " to " + format(maxX, maxY, maxZ);
        return bad("box", box, "a minimum that does not exceed the maximum, and no NaN");
    }
}
