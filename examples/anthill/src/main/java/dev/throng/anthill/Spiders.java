package dev.throng.anthill;

import dev.throng.spatial.Hits;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.With;
import dev.throng.world.Without;

/** Spiders chase the nearest ant, eat it, and rest. */
final class Spiders {
    private static final int ANTS_A_SPIDER = 4000;
    private static final float SPEED = 28;
    private static final float SIGHT = 8;
    private static final float BITE = 0.5f;
    private static final float DIGESTION_SECONDS = 0.5f;

    @Event
    record Hunger(@Entity long spider) {}

    private final Terrain terrain;
    private final int count;

    Spiders(Terrain terrain, int ants) {
        this.terrain = terrain;
        count = 1 + ants / ANTS_A_SPIDER;
    }

    void create(Commands commands, RandomStream random) {
        for (int i = 0; i < count; i++) {
            int tile = terrain.territories.get(i % terrain.territories.size()).pickPasture(random);
            commands.spawn(new Position(terrain.x(tile), terrain.y(tile)), new Velocity(SPEED, 0), new Spider());
        }
    }

    @Each
    @With(Spider.class)
    @Without(Digesting.class)
    void hunt(
            long spider,
            Position_.View at,
            Velocity_.Ref velocity,
            Space ants,
            Hits near,
            Tally_.Ref tally,
            Commands commands,
            RandomStream random) {
        if (ants.nearest(at.x(), at.y(), 1, SIGHT, near) == 0) {
            Walking.head(
                    velocity, velocity.x() + random.nextFloat(-5, 5), velocity.y() + random.nextFloat(-5, 5), SPEED);
        } else if (near.distance(0) > BITE) {
            Walking.head(velocity, (float) near.x(0) - at.x(), (float) near.y(0) - at.y(), SPEED);
        } else if (!commands.isDoomed(near.entity(0))) {
            commands.destroy(near.entity(0));
            tally.setEaten(tally.eaten() + 1);
            velocity.set(0, 0);
            Digesting_.add(commands, spider);
            Spiders_Hunger_.sendOn(commands, commands.afterSeconds(DIGESTION_SECONDS), spider);
        }
    }

    @Each(phase = "early")
    void wake(Spiders_Hunger_.View hunger, Commands commands) {
        Digesting_.remove(commands, hunger.spider());
    }
}
