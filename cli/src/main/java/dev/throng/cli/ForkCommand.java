package dev.throng.cli;

import dev.throng.store.Store;
import dev.throng.world.save.WorldState;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Copies one tick of a save to a new one. */
@Command(
        name = "fork",
        header = "Copy one tick of a save to a new save.",
        description =
                "It backs up a running world, goes back in time, or rescues what damage has left. DIR stays as it is.")
final class ForkCommand extends SaveCommand {
    @Mixin
    private TickOptions save = new TickOptions();

    @Parameters(index = "1", paramLabel = "NEW", description = "The new save. No world may be there yet.")
    private String newPlace = "";

    @Option(names = "--last-good", description = "The latest tick that can still be read from a damaged save.")
    private boolean lastGood;

    @Override
    void run() {
        if (lastGood && save.tick != null) {
            throw new UserMistakeException("--tick and --last-good each choose a tick. Give only one of them.");
        }
        Store store = save.store();
        Store fork = SavePlace.vacant(newPlace);
        create(fork, lastGood ? salvage(store) : read(store, save.tick));
    }

    private WorldState salvage(Store store) {
        try (ProgressLine bar = progressLine()) {
            return store.history().withProgress(bar.stage("Reading")).lastGood();
        }
    }
}
