package dev.throng.anthill;

import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.Each;
import dev.throng.world.Space;
import dev.throng.world.Time;
import dev.throng.world.With;

/** Moves ants and spiders, keeps them out of walls, and keeps ants apart. */
final class Walking {
    private static final float ELBOW_ROOM = 0.1f;
    private static final float SIDESTEP = 0.5f;

    private final Terrain terrain;

    Walking(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Points a velocity along a direction of any length. It stays as it is if there is no direction. */
    static void head(Velocity_.Ref velocity, float x, float y, float speed) {
        float length = (float) Math.sqrt(x * x + y * y);
        if (length > 1e-6f) {
            velocity.set(x * speed / length, y * speed / length);
        }
    }

    /** Steers away from the nearest ant. Collisions would push harder, but a busy trail has too many pairs for that. */
    @Each(parallel = true, slices = 16)
    @With(Ant.class)
    void keepApart(long ant, Position_.View at, Velocity_.Ref velocity, Space ants, Filter others, Hits near) {
        if (ants.nearest(at.x(), at.y(), 1, ELBOW_ROOM, others.except(ant), near) > 0) {
            float push = SIDESTEP * Foraging.SPEED / (float) Math.max(near.distance(0), 1e-6);
            float awayX = at.x() - (float) near.x(0);
            float awayY = at.y() - (float) near.y(0);
            head(velocity, velocity.x() + push * awayX, velocity.y() + push * awayY, Foraging.SPEED);
        }
    }

    /** Takes one axis at a time, so that nothing slips between two walls that meet at a corner. */
    @Each(parallel = true, phase = "late")
    void walk(Position_.Ref at, Velocity_.Ref velocity, Time time) {
        float x = at.x() + velocity.x() * time.step();
        if (terrain.isOpen(x, at.y())) {
            at.setX(x);
        } else {
            velocity.setX(-velocity.x());
        }
        float y = at.y() + velocity.y() * time.step();
        if (terrain.isOpen(at.x(), y)) {
            at.setY(y);
        } else {
            velocity.setY(-velocity.y());
        }
    }
}
