package dev.throng.anthill;

import dev.throng.spatial.Hits;
import dev.throng.world.Commands;
import dev.throng.world.Each;
import dev.throng.world.Event;
import dev.throng.world.InSpace;
import dev.throng.world.Prefab;
import dev.throng.world.RandomStream;
import dev.throng.world.Space;
import dev.throng.world.Time;

/** Birth and death: nests turn the crumbs that they are brought into ants, to replace those that have died. */
final class Nests {
    static final String SPACE = "nests";

    private static final float LONGEST_LIFE = 120;
    private static final Prefab ANT = Prefab.of(new Position(0, 0), new Velocity(0, 0), new Ant(0));

    /** A crumb was brought to the nest near a point. */
    @Event
    record Delivery(float x, float y) {}

    private final Terrain terrain;
    private final int population;

    Nests(Terrain terrain, int population) {
        this.terrain = terrain;
        this.population = population;
    }

    /** Starts with the whole population around the nests, at every age. */
    void create(Commands commands, RandomStream random) {
        int unborn = population;
        int nestsLeft = terrain.territories.size();
        for (Territory territory : terrain.territories) {
            int ants = unborn / nestsLeft--;
            unborn -= ants;
            commands.spawn(new Position(terrain.x(territory.nest), terrain.y(territory.nest)), new Nest(10 + ants));
            for (long i = 0; i < ants; i++) {
                // Taking the tiles in order puts neighbours in neighbouring rows, where they share cache lines.
                int tile = territory.doorstep.get((int) (i * territory.doorstep.size() / ants));
                spawnAnt(terrain.x(tile), terrain.y(tile), random.nextFloat(0, LONGEST_LIFE), commands, random);
            }
        }
    }

    @Each(phase = "late")
    void store(
            Nests_Delivery_.View delivery,
            @InSpace(SPACE) Space nests,
            Hits near,
            Nest_.Writer nest,
            Tally_.Ref tally) {
        if (nests.nearest(delivery.x(), delivery.y(), 1, Double.POSITIVE_INFINITY, near) == 0) {
            // In a cluster, the nest can be just across the border of a zone that has none.
            return;
        }
        nest.setLarder(near.entity(0), nest.larder(near.entity(0)) + 1);
        tally.setDelivered(tally.delivered() + 1);
    }

    @Each(slices = 32)
    void die(long entity, Ant_.View ant, Time time, Tally_.Ref tally, Commands commands) {
        if (time.seconds() >= ant.diesAt() && !commands.isDoomed(entity)) {
            commands.destroy(entity);
            tally.setDiedOld(tally.diedOld() + 1);
        }
    }

    /**
     * Each nest makes up for its share of the ants that are missing, as far as its larder allows. In the phase in which
     * ants walk, births cost the space nothing: it files both at once.
     */
    @Each(phase = "late")
    void hatch(Position_.View at, Nest_.Ref nest, Tally_.Ref tally, Time time, Commands commands, RandomStream random) {
        int nests = terrain.territories.size();
        long missing = tally.diedOld() + tally.eaten() - tally.born();
        long brood = Math.min(nest.larder(), (missing + random.nextInt(nests)) / nests);
        for (int i = 0; i < brood; i++) {
            float life = random.nextFloat(LONGEST_LIFE / 2, LONGEST_LIFE);
            spawnAnt(at.x(), at.y(), (float) time.seconds() + life, commands, random);
        }
        nest.setLarder(nest.larder() - brood);
        tally.setBorn(tally.born() + brood);
    }

    /** Spawns an ant somewhere on the tile with this centre, facing any way. */
    private static void spawnAnt(float x, float y, float diesAt, Commands commands, RandomStream random) {
        long ant = commands.spawn(ANT);
        Position_.set(commands, ant, x + random.nextFloat(-0.49f, 0.49f), y + random.nextFloat(-0.49f, 0.49f));
        Velocity_.set(
                commands, ant, Foraging.SPEED * random.nextFloat(-1, 1), Foraging.SPEED * random.nextFloat(-1, 1));
        Ant_.set(commands, ant, diesAt);
    }
}
