package dev.throng.swarm.rules;

import dev.throng.collections.Neighbours;
import dev.throng.game.path.FlowField;
import dev.throng.game.path.TileRay;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Once;
import dev.throng.world.Query;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.With;
import dev.throng.world.Without;
import dev.throng.world.World;

/** The swarm. Bugs mill about their hives until the hero comes near or a wave sends them, and then follow one flow field. */
final class Horde {
    private static final int WAVE_TICKS = 900;
    private static final float WAKING_STEPS = 9;
    private static final float CHARGING_STEPS = 12;
    private static final float ELBOW_ROOM = 0.07f;

    private final Cave cave;
    /** It follows from the hero's tile, so there is nothing in it to save. */
    private final FlowField toHero;

    Horde(Cave cave) {
        this.cave = cave;
        toHero = new FlowField(cave.map, Neighbours.EIGHT);
    }

    @Each(phase = "early")
    @With(Gun.class)
    void scent(Position_.View hero) {
        toHero.compute((int) hero.x(), (int) hero.y());
    }

    boolean isWaveDue(World world) {
        return world.time().tick() % WAVE_TICKS == 1;
    }

    @Once(phase = "early", when = "isWaveDue")
    void countWave(Progress_.Ref progress) {
        progress.setWaves(progress.waves() + 1);
    }

    @Each(phase = "early", when = "isWaveDue", parallel = true)
    @With(Bug.class)
    @Without(Hunting.class)
    void sendWave(long bug, Progress_.View progress, RandomStream random, Commands commands) {
        if (random.chance(0.02 + 0.01 * progress.waves())) {
            Hunting_.add(commands, bug);
        }
    }

    @Each(phase = "early", slices = 12, parallel = true)
    @With(Bug.class)
    @Without(Hunting.class)
    void mill(long bug, Position_.View at, Velocity_.Ref velocity, RandomStream random, Commands commands) {
        int x = (int) at.x();
        int y = (int) at.y();
        if (toHero.cost(x, y) < WAKING_STEPS) {
            Hunting_.add(commands, bug);
        }
        float homesick = cave.homeward.cost(x, y) > Cave.TERRITORY ? 0.4f : 0.01f;
        float dx = velocity.x() + random.nextFloat(-0.35f, 0.35f) + homesick * cave.homeward.directionX(x, y);
        float dy = velocity.y() + random.nextFloat(-0.35f, 0.35f) + homesick * cave.homeward.directionY(x, y);
        float scale = 0.7f / Vectors.length(dx, dy);
        velocity.set(dx * scale, dy * scale);
    }

    @Each(phase = "early", slices = 3, parallel = true)
    @With(Hunting.class)
    void hunt(
            long bug,
            Position_.View at,
            Body_.View body,
            Velocity_.Ref velocity,
            Progress_.View progress,
            Position_.Reader positions,
            RandomStream random,
            Space space,
            Filter filter,
            Hits near) {
        int x = (int) at.x();
        int y = (int) at.y();
        float dx = positions.x(progress.hero()) - at.x();
        float dy = positions.y(progress.hero()) - at.y();
        if (toHero.cost(x, y) > CHARGING_STEPS
                || !TileRay.isClear(cave.map, at.x(), at.y(), at.x() + dx, at.y() + dy)) {
            // Any point in the next tile will do, and keeps them from marching in single file.
            dx = x + toHero.stepX(x, y) + random.nextFloat() - at.x();
            dy = y + toHero.stepY(x, y) + random.nextFloat() - at.y();
        }

        float room = body.radius() + ELBOW_ROOM;
        space.circle(
                at.x(),
                at.y(),
                room,
                filter.reset().layers(Layers.FOES | Layers.HERO).except(bug),
                near);
        float pushX = 0;
        float pushY = 0;
        for (int i = 0; i < near.size(); i++) {
            float awayX = at.x() - (float) near.x(i);
            float awayY = at.y() - (float) near.y(i);
            float distance = Vectors.length(awayX, awayY);
            float size = (float) near.halfSize(i, 0);
            float push = 28 * (room + size - distance) * size / (size + body.radius()) / distance;
            pushX += awayX * push;
            pushY += awayY * push;
        }
        // Those in a jam stop pressing on, or the crowd would be squeezed without limit.
        float jam = near.size() * Kind.MITE.radius / body.radius() / 7;
        float pace = body.kind().speed / (1 + jam * jam) / Vectors.length(dx, dy);
        float calm = Math.min(1, 4 / Vectors.length(pushX, pushY));
        velocity.set(
                0.55f * velocity.x() + 0.45f * (dx * pace + pushX * calm),
                0.55f * velocity.y() + 0.45f * (dy * pace + pushY * calm));
    }

    @Each(phase = "early", every = 3)
    @With(Hive.class)
    void hatch(
            Position_.View at,
            Setup_.View setup,
            @With(Bug.class) Query bugs,
            @With(Hive.class) Query hives,
            RandomStream random,
            Commands commands) {
        if (bugs.count() < setup.bugs() / Cave.HIVES * hives.count()) {
            Kind.anyBug(random).spawn(commands, at.x() + random.nextFloat(-0.5f, 0.5f), at.y() - 0.9f);
        }
    }
}
