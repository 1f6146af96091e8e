package dev.throng.cli;

import dev.throng.store.Store;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that name one tick of a save. */
final class TickOptions {
    @Parameters(index = "0", paramLabel = "DIR", description = "The save.")
    private String place = "";

    @Option(names = "--tick", paramLabel = "N", description = "A retained tick (default: the last).")
    @Nullable
    Long tick;

    Store store() {
        return SavePlace.at(place);
    }
}
