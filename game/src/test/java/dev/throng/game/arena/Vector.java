package dev.throng.game.arena;

/** Plain geometry for the tests' own answers. */
public record Vector(double x, double y, double z) {
    public Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    public Vector minus(Vector other) {
        return plus(other.times(-1));
    }

    public Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    public double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public Vector unit() {
        return times(1 / length());
    }

    /** Returns the distance to a box of these half-sizes around the origin. */
    double beyond(Vector half) {
        return new Vector(
                        Math.max(0, Math.abs(x) - half.x),
                        Math.max(0, Math.abs(y) - half.y),
                        Math.max(0, Math.abs(z) - half.z))
                .length();
    }
}
