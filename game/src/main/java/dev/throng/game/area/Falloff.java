package dev.throng.game.area;

/** How an effect weakens from 1 at its centre towards its edge. */
public enum Falloff {
    /** Not at all. */
    NONE,
    /** Evenly, to 0. */
    LINEAR,
    /** Fast at first: the square of {@link #LINEAR}. */
    QUADRATIC,
    /** Slowly near the centre and the edge, and fast between them. */
    SMOOTH;

    /** Returns the strength at a distance from the centre. It is 0 beyond the radius. */
    public double at(double distance, double radius) {
        if (distance > radius) {
            return 0;
        }
        double left = distance > 0 ? 1 - distance / radius : 1;
        return switch (this) {
            case NONE -> 1;
            case LINEAR -> left;
            case QUADRATIC -> left * left;
            case SMOOTH -> left * left * (3 - 2 * left);
        };
    }
}
