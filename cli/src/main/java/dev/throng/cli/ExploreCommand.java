package dev.throng.cli;

import dev.throng.explorer.Explorer;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Serves the explorer of a save until it is stopped. */
@Command(
        name = "explore",
        header = "See a save, and its past, in the browser.",
        description = "It needs none of the program's classes, changes nothing, and works beside a running world.",
        sortOptions = false)
final class ExploreCommand extends Subcommand implements Runnable {
    private static final long GLANCE_NANOS = 50_000_000;

    @Parameters(paramLabel = "DIR", description = "The save.")
    private String save = "";

    @Mixin
    private ExplorerOptions options = new ExplorerOptions();

    @Override
    public void run() {
        options.check();
        Explorer explorer = options.start(Explorer.builder(SavePlace.at(save)), out());
        try (explorer;
                StopRequest stop = new StopRequest()) {
            while (!stop.isMade()) {
                LockSupport.parkNanos(GLANCE_NANOS);
            }
        }
    }
}
