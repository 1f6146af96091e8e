package dev.throng.anthill;

import dev.throng.game.perception.Perception;
import dev.throng.game.perception.Sight;
import dev.throng.game.targeting.Preference;
import dev.throng.game.targeting.Target_;
import dev.throng.game.targeting.Targeter;
import dev.throng.game.targeting.Targeting;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;
import dev.throng.world.With;
import dev.throng.world.Without;

/** Spiders chase an ant, eat it, and rest. {@link Perception} and {@link Targeting} pick the nearest that they see. */
final class Spiders {
    private static final int ANTS_A_SPIDER = 4000;
    private static final float SPEED = 28;
    private static final float WOBBLE = 5;
    private static final float SIGHT = 6;
    private static final float BITE = 0.5f;
    private static final float DIGESTION_SECONDS = 0.5f;
    private static final Prefab SPIDER = Prefab.of(
            new Spider(),
            new Velocity(SPEED, 0),
            Sight.within(SIGHT).atMost(3).every(4),
            Targeter.of(Preference.NEAREST, SIGHT));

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
            commands.spawn(SPIDER.with(new Position(terrain.x(tile), terrain.y(tile))));
        }
    }

    /** It is not parallel, so it knows of every ant that is doomed, and no two spiders eat the same one. */
    @Each
    @With(Spider.class)
    @Without(Digesting.class)
    void hunt(
            long spider,
            Target_.View target,
            Velocity_.Ref velocity,
            Position_.Reader at,
            Tally_.Ref tally,
            Commands commands,
            RandomStream random) {
        long prey = target.entity();
        if (prey == Entity.NONE || commands.isDoomed(prey)) {
            Walking.head(
                    velocity,
                    velocity.x() + random.nextFloat(-WOBBLE, WOBBLE),
                    velocity.y() + random.nextFloat(-WOBBLE, WOBBLE),
                    SPEED);
            return;
        }
        float x = at.x(prey) - at.x(spider);
        float y = at.y(prey) - at.y(spider);
        if (x * x + y * y > BITE * BITE) {
            Walking.head(velocity, x, y, SPEED);
        } else {
            commands.destroy(prey);
            tally.setEaten(tally.eaten() + 1);
            velocity.set(0, 0);
            Digesting_.add(commands, spider);
            Spiders_Hunger_.sendOn(commands, commands.afterSeconds(DIGESTION_SECONDS), spider);
        }
    }

    @Each(phase = "late")
    void wake(Spiders_Hunger_.View hunger, Commands commands) {
        Digesting_.remove(commands, hunger.spider());
    }
}
