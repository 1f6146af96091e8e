package dev.throng.anthill;

import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Entity;
import dev.throng.world.Event;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;

/** Food: piles shrink as ants bite them, and each that runs out grows again somewhere else. */
final class Piles {
    static final String SPACE = "food";
    static final float RADIUS = 2.5f;

    private static final int PILES_A_NEST = 4;
    private static final int CRUMBS_AN_ANT = 6;
    private static final float REGROWTH_SECONDS = 3;
    private static final Prefab PILE = Prefab.of(new Position(0, 0), new Food(0, 0));

    @Event
    record Bite(@Entity long ant, @Entity long pile) {}

    @Event
    record Regrowth(int territory) {}

    private final Terrain terrain;
    private final int meanSize;

    Piles(Terrain terrain, int ants) {
        this.terrain = terrain;
        meanSize = (int) (10 + (long) CRUMBS_AN_ANT * ants / PILES_A_NEST / terrain.territories.size());
    }

    void create(Commands commands, RandomStream random) {
        for (int i = 0; i < PILES_A_NEST * terrain.territories.size(); i++) {
            grow(i / PILES_A_NEST, commands, random);
        }
    }

    /** Ants bite in parallel, and their events are settled here one by one, so no crumb is taken twice. */
    @Each(phase = "late")
    void share(Piles_Bite_.View bite, Food_.Writer food, Commands commands) {
        if (commands.isDoomed(bite.pile()) || commands.isDoomed(bite.ant())) {
            return;
        }
        Carrying_.add(commands, bite.ant());
        food.setCrumbs(bite.pile(), food.crumbs(bite.pile()) - 1);
        if (food.crumbs(bite.pile()) == 0) {
            commands.destroy(bite.pile());
            Piles_Regrowth_.sendOn(commands, commands.afterSeconds(REGROWTH_SECONDS), food.territory(bite.pile()));
        }
    }

    @Each(phase = "late")
    void regrow(Piles_Regrowth_.View regrowth, Commands commands, RandomStream random) {
        grow(regrowth.territory(), commands, random);
    }

    private void grow(int territory, Commands commands, RandomStream random) {
        int tile = terrain.territories.get(territory).pickPasture(random);
        long pile = commands.spawn(PILE);
        Position_.set(commands, pile, terrain.x(tile), terrain.y(tile));
        Food_.set(commands, pile, meanSize / 2 + random.nextInt(meanSize), territory);
    }
}
