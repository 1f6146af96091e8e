package dev.throng.game.arena;

/** A ball, whose half-sizes are 0, or a box, whose radius is. */
public record Shape(Vector centre, Vector half, double radius) {
    /** Returns the distance to a point, which is 0 or less inside. */
    public double distanceTo(Vector point) {
        return point.minus(centre).beyond(half) - radius;
    }

    /** Returns the width of the gap to another shape, which is 0 or less if they touch. */
    public double gapTo(Shape other) {
        return new Shape(centre, half.plus(other.half), radius + other.radius).distanceTo(other.centre);
    }

    public Shape moved(Vector by) {
        return new Shape(centre.plus(by), half, radius);
    }

    /** Says whether it touches a segment, by a ternary search along that: the distance to a convex shape is convex. */
    public boolean blocks(Vector from, Vector to) {
        if (distanceTo(from) > to.minus(from).length()) {
            return false;
        }
        for (int i = 0; i < 50; i++) {
            Vector third = to.minus(from).times(1 / 3.0);
            if (distanceTo(from.plus(third)) <= 0) {
                return true;
            } else if (distanceTo(from.plus(third)) < distanceTo(to.minus(third))) {
                to = to.minus(third);
            } else {
                from = from.plus(third);
            }
        }
        return distanceTo(from) <= 0;
    }
}
