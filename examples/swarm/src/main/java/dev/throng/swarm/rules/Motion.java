package dev.throng.swarm.rules;

import dev.throng.game.collision.Collisions;
import dev.throng.game.path.TileMap;
import dev.throng.game.path.TileSlide;
import dev.throng.world.Each;
import dev.throng.world.Scratch;
import dev.throng.world.Time;
import dev.throng.world.With;
import dev.throng.world.Without;

/** Moves things, lets collisions push them about, and then takes back whatever of that went through a wall. */
final class Motion {
    private static final float MAGNET = 4;

    private final TileMap map;

    Motion(TileMap map) {
        this.map = map;
    }

    @Each(phase = "late", parallel = true)
    void move(Position_.Ref at, Velocity_.View velocity, Time time) {
        at.set(at.x() + velocity.x() * time.step(), at.y() + velocity.y() * time.step());
    }

    @Each(phase = "late")
    @With(Pickup.class)
    void attract(Position_.Ref at, Progress_.View progress, Position_.Reader positions, Time time) {
        float dx = positions.x(progress.hero()) - at.x();
        float dy = positions.y(progress.hero()) - at.y();
        float distance = Vectors.length(dx, dy);
        if (distance < MAGNET) {
            float share = Math.min(1, (3 + 3 * (MAGNET - distance)) * time.step() / distance);
            at.set(at.x() + dx * share, at.y() + dy * share);
        }
    }

    @Each(phase = "late", after = Collisions.SYSTEM, parallel = true)
    @Without(Shot.class)
    void confine(Position_.Ref at, Velocity_.Ref velocity, Body_.View body, @Scratch TileSlide slide) {
        // A box somewhat smaller than the body does not catch on corners.
        float half = 0.6f * body.radius();
        if (slide.move(map, half, half, at.previousX(), at.previousY(), at.x(), at.y())) {
            at.set(slide.x(), slide.y());
            velocity.set(slide.normalX() == 0 ? velocity.x() : 0, slide.normalY() == 0 ? velocity.y() : 0);
        }
    }
}
