package dev.throng.swarm.rules;

/** Arithmetic that is the same on every JVM, which {@code Math.hypot} is not. */
final class Vectors {
    private Vectors() {}

    /** Returns a vector's length, but never quite 0, so that it can be divided by. */
    static float length(double x, double y) {
        return (float) Math.max(1e-6, Math.sqrt(x * x + y * y));
    }
}
