package dev.throng.anthill;

import dev.throng.game.path.TileRay;
import dev.throng.spatial.Hits;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.InSpace;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.With;
import dev.throng.world.Without;

/** Where ants go: out along the trails until they find food, and then home with a crumb. */
final class Foraging {
    static final float SPEED = 24;
    static final float NEST_RADIUS = 3;

    /** The seconds ahead at which an ant's feelers smell the ground. */
    private static final float REACH = 0.12f;

    /** How far they are to each side, for each tile ahead. */
    private static final float SPREAD = 0.6f;

    private static final float WOBBLE = 0.25f;
    private static final float HOMING = 0.7f;
    private static final float SIGHT = 5;

    private final Terrain terrain;
    private final Trails trails;

    Foraging(Terrain terrain, Trails trails) {
        this.terrain = terrain;
        this.trails = trails;
    }

    /** Turns to the side that smells stronger. On a trail the way to food is away from home. */
    @Each(parallel = true, slices = 4)
    @With(Ant.class)
    @Without(Carrying.class)
    void search(
            Position_.View at,
            Velocity_.Ref velocity,
            Patches_.View patches,
            Scent_.Reader scent,
            RandomStream random) {
        float aheadX = velocity.x() * REACH;
        float aheadY = velocity.y() * REACH;
        float x = at.x() + aheadX;
        float y = at.y() + aheadY;
        float left = trails.smell(x + SPREAD * aheadY, y - SPREAD * aheadX, patches, scent);
        float right = trails.smell(x - SPREAD * aheadY, y + SPREAD * aheadX, patches, scent);
        float sureness = (left + right) / (left + right + 1);
        float turn = SPREAD * (right - left) / (left + right + 1) + random.nextFloat(-WOBBLE, WOBBLE);
        boolean astray = terrain.distanceHome(at.x(), at.y()) > Terrain.RANGE;
        steer(at, velocity, turn, astray ? HOMING : -HOMING * sureness);
    }

    @Each(parallel = true, slices = 4)
    @With(Carrying.class)
    void carry(long ant, Position_.View at, Velocity_.Ref velocity, RandomStream random, Commands commands) {
        if (terrain.distanceHome(at.x(), at.y()) > NEST_RADIUS) {
            steer(at, velocity, random.nextFloat(-WOBBLE, WOBBLE), HOMING);
        } else {
            Carrying_.remove(commands, ant);
            Nests_Delivery_.send(commands, at.x(), at.y());
            velocity.set(-velocity.x(), -velocity.y());
        }
    }

    /** Turns an ant to the right, and pulls it towards home. Negative amounts do the opposite. */
    private void steer(Position_.View at, Velocity_.Ref velocity, float turn, float homing) {
        float homeX = terrain.home.directionX((int) at.x(), (int) at.y());
        float homeY = terrain.home.directionY((int) at.x(), (int) at.y());
        Walking.head(
                velocity,
                velocity.x() - turn * velocity.y() + homing * SPEED * homeX,
                velocity.y() + turn * velocity.x() + homing * SPEED * homeY,
                SPEED);
    }

    /** Makes for a pile in sight, and bites it on arrival. */
    @Each(parallel = true, slices = 8)
    @With(Ant.class)
    @Without(Carrying.class)
    void findFood(
            long ant,
            Position_.View at,
            Velocity_.Ref velocity,
            @InSpace(Piles.SPACE) Space piles,
            Hits near,
            Commands commands) {
        if (piles.circle(at.x(), at.y(), SIGHT, near) == 0) {
            return;
        }
        float x = (float) near.x(0);
        float y = (float) near.y(0);
        if (!TileRay.isClear(terrain.map, at.x(), at.y(), x, y)) {
            return;
        }
        if (near.distance(0) > 0) {
            Walking.head(velocity, x - at.x(), y - at.y(), SPEED);
        } else {
            Piles_Bite_.send(commands, ant, near.entity(0));
            velocity.set(-velocity.x(), -velocity.y());
        }
    }
}
