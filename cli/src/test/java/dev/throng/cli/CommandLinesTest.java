package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

class CommandLinesTest {
    @Command(name = "try")
    record Trying(Runnable action) implements Runnable {
        @Override
        public void run() {
            action.run();
        }
    }

    @Command(name = "outer")
    static final class Outer {
        @Command(name = "read")
        int read(@Option(names = "--file") Path file, @Option(names = "--bytes") int bytes) {
            try {
                return Files.readAllBytes(file).length == bytes ? 0 : 1;
            } catch (IOException e) {
                throw UserMistakeException.cannot("read", file, e);
            }
        }
    }

    @Test
    void helpListsTheLaunchersCommandsToo() {
        Outcome help = Outcome.ofThrong("--help");
        assertThat(help.exitCode()).isZero();
        assertThat(help.out()).contains("Usage: throng", "  bench ", "  test ");
        assertThat(Outcome.ofThrong()).isEqualTo(help);
    }

    @Test
    void versionComesFromTheBuild() {
        assertThat(Outcome.ofThrong("--version").out()).matches("throng \\d+\\.\\d+\\.\\d+\\S* \\(Java .+\\)\\R");
    }

    @Test
    void subcommandsGetHelp() {
        assertThat(Outcome.of(new Outer(), "read", "--help").out()).startsWith("Usage: outer read");
    }

    @Test
    void badArgumentsGiveOneLine() {
        assertMistake(Outcome.ofThrong("dance"), "throng: Unknown command 'dance'. See 'throng --help'.");
        assertMistake(Outcome.ofThrong("--loud"), "throng: Unknown option '--loud'. See 'throng --help'.");
        assertMistake(
                Outcome.of(new Outer(), "read", "--bytes", "many"),
                "outer read: Invalid value for option '--bytes': 'many' is not an int. See 'outer read --help'.");
    }

    @Test
    void aMissingFileGivesOneLine(@TempDir Path folder) {
        Path file = folder.resolve("absent");
        assertMistake(
                Outcome.of(new Outer(), "read", "--file", file.toString()),
                "outer read: Cannot read " + file + ": no such file or directory.");
    }

    @Test
    void aMessageOfSeveralLinesIsJoined() {
        assertMistake(throwing(new UserMistakeException("Too many.\n  Use fewer.")), "try: Too many. Use fewer.");
    }

    @Test
    void aFaultInThrongKeepsItsStackTrace() {
        Outcome outcome = throwing(new IllegalStateException("broken"));
        assertThat(outcome.exitCode()).isOne();
        assertThat(outcome.err()).contains("IllegalStateException: broken", "\tat ");
    }

    @Test
    void runningOutOfMemoryGivesTheRemedy() {
        Outcome outcome = Outcome.of(new Trying(() -> {
            throw new OutOfMemoryError();
        }));
        assertThat(outcome.exitCode()).isOne();
        assertThat(outcome.err()).hasLineCount(1).contains("Out of memory", "-Xmx");
    }

    private static Outcome throwing(RuntimeException failure) {
        return Outcome.of(new Trying(() -> {
            throw failure;
        }));
    }

    private static void assertMistake(Outcome outcome, String line) {
        assertThat(outcome).isEqualTo(new Outcome(2, "", line + System.lineSeparator()));
    }
}
