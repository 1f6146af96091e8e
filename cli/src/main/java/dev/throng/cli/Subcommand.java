package dev.throng.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every subcommand has: one stream for its results, and one for progress and remarks. */
abstract class Subcommand {
    @Spec
    CommandSpec spec = CommandSpec.create();

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    final void say(String line) {
        err().println(line);
        err().flush();
    }

    final ProgressLine progressLine() {
        return new ProgressLine(err());
    }
}
