package dev.throng.anthill;

import dev.throng.collections.FloatGrid;
import dev.throng.game.path.Caves;
import dev.throng.game.path.TileMap;
import dev.throng.game.perception.Perception;
import dev.throng.game.targeting.Targeting;
import dev.throng.world.QuerySpec;
import dev.throng.world.RandomStream;
import dev.throng.world.SpaceSpec;
import dev.throng.world.World;
import dev.throng.world.WorldBuilder;

/** Puts the colony together. It holds nothing that changes, so it can make any number of worlds. */
public final class Colony {
    /** The seconds in a tick. In a much longer one, ants would step over walls. */
    public static final float STEP = 1 / 60f;

    private final Origin origin;
    private final Terrain terrain;
    private final Trails trails;
    private final Nests nests;
    private final Piles piles;
    private final Spiders spiders;
    private final Walking walking;

    /**
     * Plans a colony. To go on with a world that was saved, give the three arguments that its {@link Origin} holds.
     *
     * @param map the level, which must have an open tile, and must not change from now on
     * @param ants the population that the nests keep up
     */
    public Colony(TileMap map, int ants, long seed) {
        if (ants < 0) {
            throw new IllegalArgumentException("A colony cannot have " + ants + " ants.");
        }
        origin = Origin.of(map, ants, seed);
        terrain = new Terrain(map, seed);

        trails = new Trails(terrain, ants);
        nests = new Nests(terrain, ants);
        piles = new Piles(terrain, ants);
        spiders = new Spiders(terrain, ants);
        walking = new Walking(terrain);
    }

    /** Returns a cave of a size that suits 200,000 ants. */
    public static TileMap cave(long seed) {
        return Caves.generate(384, 256, seed);
    }

    /** Returns a builder with the colony in it, to which the caller can add workers, a kernel or more systems. */
    public WorldBuilder builder() {
        SpaceSpec places = SpaceSpec.at(Position_.X, Position_.Y);
        SpaceSpec ants = places.named("ants").members(QuerySpec.all().with(Ant_.TYPE));
        return World.builder()
                .seed(origin.seed())
                .space(ants)
                .space(places.named(Piles.SPACE)
                        .members(QuerySpec.all().with(Food_.TYPE))
                        .radius(Piles.RADIUS))
                .space(places.named(Nests.SPACE).members(QuerySpec.all().with(Nest_.TYPE)))
                .with(Perception.in(ants).blockedBy(terrain.map, 1, 0))
                .with(Targeting.in(ants))
                .systems(Foraging_.of(new Foraging(terrain, trails)))
                .systems(Walking_.of(walking))
                .systems(Trails_.of(trails))
                .systems(Spiders_.of(spiders))
                .systems(Piles_.of(piles))
                .systems(Nests_.of(nests))
                .onCreate(this::create);
    }

    private void create(World world) {
        RandomStream random = new RandomStream(~origin.seed());
        world.setSingleton(origin);
        trails.create(world);
        world.apply(commands -> {
            nests.create(commands, random);
            piles.create(commands, random);
            spiders.create(commands, random);
        });
    }

    /** Returns what it was planned from. A world that it made has the same as a singleton. */
    public Origin origin() {
        return origin;
    }

    /** Returns the level. */
    public TileMap map() {
        return terrain.map;
    }

    /** Copies the scent on every tile of one of this colony's worlds, between ticks, into a grid of the map's size. */
    public FloatGrid scent(World world, FloatGrid into) {
        trails.copy(world, into);
        return into;
    }
}
