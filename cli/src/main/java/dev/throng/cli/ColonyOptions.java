package dev.throng.cli;

import dev.throng.anthill.Colony;
import dev.throng.anthill.Origin;
import dev.throng.anthill.Origin_;
import dev.throng.game.path.MapFile;
import dev.throng.game.path.TileMap;
import dev.throng.store.Store;
import dev.throng.world.World;
import dev.throng.world.save.WorldState;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that decide which colony runs. A save remembers them, so each is null unless the user gave it. */
final class ColonyOptions {
    private static final int USUAL_ANTS = 200_000;
    private static final int MOST_ANTS = 100_000_000;

    @Option(names = "--ants", paramLabel = "N", description = "The population (default: " + USUAL_ANTS + ").")
    private @Nullable Integer ants;

    @Option(names = "--seed", paramLabel = "S", description = "Any whole number (default: 1).")
    private @Nullable Long seed;

    @Option(
            names = "--map",
            paramLabel = "FILE",
            description = "A level in the Moving AI Lab's .map format (default: a cave made from the seed).")
    private @Nullable Path map;

    /** Plans a new colony. */
    Colony fresh() {
        int population = ants == null ? USUAL_ANTS : ants;
        long chosenSeed = seed == null ? 1 : seed;
        UserMistakeException.checkRange("--ants", population, 0, MOST_ANTS);
        return new Colony(map == null ? Colony.cave(chosenSeed) : read(map), population, chosenSeed);
    }

    private static TileMap read(Path map) {
        TileMap level = InputFile.read("map", map, MapFile::read);
        if (level.openCount() == 0) {
            throw new UserMistakeException("The map " + map + " is all wall. Ants need at least one open tile.");
        }
        return level;
    }

    /** Plans the colony that a store holds. An option may repeat what was saved, but not contradict it. */
    Colony savedIn(Store store) {
        Colony colony = plan(store);
        Origin saved = colony.origin();
        if (ants != null && ants != saved.ants()) {
            throw conflict(store, "--ants " + saved.ants() + ", not " + ants, "--ants");
        } else if (seed != null && seed != saved.seed()) {
            throw conflict(store, "--seed " + saved.seed() + ", not " + seed, "--seed");
        } else if (map != null
                && !Origin.of(read(map), saved.ants(), saved.seed()).equals(saved)) {
            throw conflict(store, "another map than " + map, "--map");
        }
        return colony;
    }

    private static Colony plan(Store store) {
        WorldState state = store.history().latest();
        if (state.types().stream().noneMatch(type -> type.name().equals(Origin_.TYPE.name()))) {
            throw new UserMistakeException(store + " holds a world that is no ant colony. Choose another place.");
        }
        try (World world = state.view()) {
            Origin origin = world.singleton(Origin_.TYPE);
            return new Colony(origin.map(), origin.ants(), origin.seed());
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new UserMistakeException("The Origin in " + store + " describes no ant colony: " + e.getMessage());
        }
    }

    private static UserMistakeException conflict(Store store, String difference, String option) {
        return new UserMistakeException("The colony in " + store + " was started with " + difference + ". Leave "
                + option + " out to resume it, or save to another place.");
    }
}
