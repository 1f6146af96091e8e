package dev.throng.cli;

import dev.throng.anthill.Ant_;
import dev.throng.anthill.Colony;
import dev.throng.anthill.Origin;
import dev.throng.anthill.Origin_;
import dev.throng.anthill.Position_;
import dev.throng.anthill.Tally;
import dev.throng.anthill.Tally_;
import dev.throng.cluster.Atlas;
import dev.throng.cluster.Ghost_;
import dev.throng.cluster.GlobalId;
import dev.throng.cluster.GlobalId_;
import dev.throng.cluster.Tiling;
import dev.throng.collections.LongList;
import dev.throng.postgres.Database;
import dev.throng.store.Store;
import dev.throng.world.Commands;
import dev.throng.world.QuerySpec;
import dev.throng.world.World;
import dev.throng.world.runtime.SystemSpec;
import dev.throng.world.runtime.Visit;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** The ant colony over six tiles, and the options that every node of one cluster must share. */
final class TiledColony {
    private static final int MOST_ANTS = 10_000_000;
    private static final QuerySpec ANTS = QuerySpec.all().with(Ant_.TYPE).without(Ghost_.TYPE);

    /** As far as a spider sees. */
    private static final double REACH = 6;

    private static final double SLACK = 1;

    @Option(names = "--ants", paramLabel = "N", description = "The population (default: ${DEFAULT-VALUE}).")
    int ants = 6_000;

    @Option(names = "--seed", paramLabel = "S", description = "Any whole number (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    @Option(
            names = "--ticks",
            paramLabel = "N",
            description = "Run each zone until tick N, at 60 a second (default: until interrupted).")
    long ticks = Long.MAX_VALUE;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description =
                    "Its zones are saved as NAME/ZONE, and resumed if they are there (default: ${DEFAULT-VALUE}).")
    String name = "anthill";

    /**
     * What the saved zones hold, against what their tallies say they should.
     *
     * @param duplicated the ants that share an id with another, and any beyond those expected
     */
    record Census(long ants, long expected, long lost, long duplicated, long delivered) {}

    Atlas atlas() {
        UserMistakeException.checkRange("--ants", ants, 0, MOST_ANTS);
        UserMistakeException.checkRange("--ticks", ticks, 0, Long.MAX_VALUE);
        Colony colony = new Colony(Colony.cave(seed), ants, seed);
        Tiling tiling = Tiling.over(
                        Position_.X,
                        Position_.Y,
                        colony.map().width(),
                        colony.map().height())
                .grid(3, 2)
                .slack(SLACK)
                .ghosts(REACH, Ant_.TYPE);
        return UserMistakeException.unlessRefused(
                        () -> Atlas.of(name, zone -> colony.builder().systems(naming())))
                .tiled(tiling)
                .step(Colony.STEP)
                .tickingWhile(world -> world.time().tick() < ticks);
    }

    /** Gives each ant a global id, by which a census would know a double. The colony itself needs none. */
    private static SystemSpec naming() {
        return SystemSpec.each("Census.name", setup -> {
                    Commands commands = setup.commands();
                    Visit visit = setup.visit();
                    return (from, to) ->
                            IntStream.range(from, to).forEach(row -> commands.add(visit.entity(row), GlobalId_.TYPE));
                })
                .matching(ANTS.without(GlobalId_.TYPE));
    }

    /** The walls and the nests follow from the options, so a save goes on only under the same ones. */
    void checkSaves(Atlas atlas, Database database) {
        atlas.zones().stream()
                .map(zone -> atlas.store(database, zone))
                .filter(Store::exists)
                .findFirst()
                .ifPresent(store -> {
                    try (World saved = store.history().latest().view()) {
                        Origin origin = saved.singleton(Origin_.TYPE);
                        if (origin.ants() != ants || origin.seed() != seed) {
                            throw new UserMistakeException(store + " was made with --ants " + origin.ants() + " --seed "
                                    + origin.seed() + ". Give those, or another --name.");
                        }
                    }
                });
    }

    List<String> arguments() {
        return List.of("--ants=" + ants, "--seed=" + seed, "--ticks=" + ticks, "--name=" + name);
    }

    /** Counts the ants in the saves. None may be on its way between two. */
    Census census(List<Store> saves) {
        Set<Long> ids = new HashSet<>();
        long found = 0;
        long repeats = 0;
        long expected = ants;
        long delivered = 0;
        for (Store save : saves) {
            try (World world = save.history().latest().view()) {
                Tally tally = world.singleton(Tally_.TYPE);
                expected += tally.born() - tally.diedOld() - tally.eaten();
                delivered += tally.delivered();
                found += world.query(ANTS).count();
                for (long ant : world.query(ANTS.with(GlobalId_.TYPE))
                        .collect(new LongList())
                        .toArray()) {
                    long id = world.get(ant, GlobalId_.TYPE).value();
                    repeats += id == GlobalId.NONE || ids.add(id) ? 0 : 1;
                }
            }
        }
        long missing = expected - (found - repeats);
        return new Census(found, expected, Math.max(0, missing), repeats + Math.max(0, -missing), delivered);
    }
}
