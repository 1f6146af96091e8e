package dev.throng.cli;

import dev.throng.store.Store;
import dev.throng.world.save.WorldState;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Copies one tick of a save to a new one. */
@Command(
        name = "fork",
        header = "Copy one tick of a save to a new save.",
        description =
                "It backs up a running world, goes back in time, or rescues what damage has left. DIR stays as it is.")
final class ForkCommand extends SaveCommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The save.")
    private String place = "";

    @Parameters(index = "1", paramLabel = "NEW", description = "The new save. No world may be there yet.")
    private String newPlace = "";

    @Option(names = "--tick", paramLabel = "N", description = "A retained tick (default: the last).")
    private @Nullable Long tick;

    @Option(names = "--last-good", description = "The latest tick that can still be read from a damaged save.")
    private boolean lastGood;

    @Override
    void run() {
        if (lastGood && tick != null) {
            throw new UserMistakeException("--tick and --last-good each choose a tick. Give only one of them.");
        }
        Store store = SavePlace.at(place);
        Store fork = SavePlace.vacant(newPlace);
        create(fork, lastGood ? salvage(store) : read(store, tick));
    }

    private WorldState salvage(Store store) {
        try (ProgressBar bar = progressBar()) {
            return store.history().withProgress(bar.stage("Reading")).lastGood();
        }
    }
}
