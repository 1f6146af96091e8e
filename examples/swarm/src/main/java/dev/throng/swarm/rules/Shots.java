package dev.throng.swarm.rules;

import dev.throng.game.area.Affected_;
import dev.throng.game.path.TileMap;
import dev.throng.game.path.TileRay;
import dev.throng.game.perception.Sightings_;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Scratch;
import dev.throng.world.Space;
import dev.throng.world.Time;
import dev.throng.world.With;

/** Bullets and blasts. */
final class Shots {
    private final TileMap map;

    Shots(TileMap map) {
        this.map = map;
    }

    @Each(phase = "early", slices = 120)
    @With(Bug.class)
    void spit(Position_.View at, Sightings_.View seen, Commands commands) {
        if (seen.targetSize() > 0) {
            float dx = (float) seen.x(0) - at.x();
            float dy = (float) seen.y(0) - at.y();
            float scale = Kind.SPIT.speed / Vectors.length(dx, dy);
            long shot = Kind.SPIT.spawn(commands, at.x(), at.y());
            Velocity_.set(commands, shot, dx * scale, dy * scale);
            Shot_.set(commands, shot, 6, Layers.HERO);
        }
    }

    /** Sweeps the way that a bullet is about to go, so that it misses nothing however fast it is. */
    @Each(phase = "early")
    void strike(
            long bullet,
            Position_.View at,
            Velocity_.View velocity,
            Body_.View body,
            Shot_.Ref shot,
            Health_.Writer health,
            Space space,
            Filter filter,
            Hits struck,
            @Scratch TileRay ray,
            Time time,
            Commands commands) {
        float dx = velocity.x() * time.step();
        float dy = velocity.y() * time.step();
        ray.cast(map, at.x(), at.y(), at.x() + dx, at.y() + dy);
        filter.reset().layers(shot.targets());
        space.sweepCircleAll(at.x(), at.y(), body.radius(), dx, dy, ray.distance(), filter, struck);
        for (int i = 0; i < struck.size(); i++) {
            long target = struck.entity(i);
            float damage = Math.max(0, Math.min(shot.power(), health.points(target)));
            health.setPoints(target, health.points(target) - damage);
            shot.setPower(shot.power() - damage);
        }
        if (ray.hit() || shot.power() <= 0) {
            commands.destroy(bullet);
            Kind.SPARK.spawn(commands, ray.x(), ray.y());
        }
    }

    @Each(phase = "late")
    void scorch(Affected_.View hit, Health_.Writer health) {
        if (health.has(hit.target())) {
            health.setPoints(hit.target(), health.points(hit.target()) - hit.strength());
        }
    }
}
