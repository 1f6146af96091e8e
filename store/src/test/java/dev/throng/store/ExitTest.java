package dev.throng.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.throng.store.Quitter.Ending;
import dev.throng.world.World;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Real programs that end without {@code close()}. Each has a world with the default durability, and one on demand. */
class ExitTest {
    /** Less than the engine waits for a save that is stuck, so that it counts as a hang. */
    private static final int PATIENCE_SECONDS = 25;

    @TempDir
    Path directory;

    @ParameterizedTest
    @EnumSource(names = {"MAIN_RETURNS", "MAIN_THROWS", "EXIT_BETWEEN_TICKS", "EXIT_IN_A_SYSTEM"})
    void aProgramThatEndsItselfKeepsItsLastWholeTick(Ending ending) throws Exception {
        assertThat(run(ending, null)).isEqualTo(Quitter.LAST_TICK);
        assertSaved(Quitter.LAST_TICK, Quitter.LAST_TICK);
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({
        "SIGNAL_WHILE_TICKING, INT",
        "SIGNAL_WHILE_TICKING, TERM",
        "SIGNAL_WHILE_ASLEEP, INT",
        "SIGNAL_WHILE_ASLEEP, TERM",
        "HOOK_CLOSES, TERM",
        "HOOK_JOINS_MAIN, INT"
    })
    void aProgramThatIsToldToEndKeepsEveryTickThatReturned(Ending ending, String signal) throws Exception {
        assumeFalse(signal.equals("INT") && ignoresInterrupts(), "A shell's background job cannot be sent Ctrl-C.");
        long printed = run(ending, signal);
        assertThat(printed).isGreaterThanOrEqualTo(Quitter.LAST_TICK);
        assertSaved(printed, printed + 1);
    }

    private static boolean ignoresInterrupts() throws IOException, InterruptedException {
        return new ProcessBuilder("sh", "-c", "kill -s INT $$").start().waitFor() == 0;
    }

    /** Returns the last tick that it printed. */
    private long run(Ending ending, String signal) throws Exception {
        Process program = OtherProgram.start(Quitter.class, ending.name(), directory.toString());
        try (BufferedReader output = program.inputReader(StandardCharsets.UTF_8)) {
            try {
                CompletableFuture<Void> underWay = new CompletableFuture<>();
                CompletableFuture<Long> last = CompletableFuture.supplyAsync(() -> lastTick(output, underWay));
                underWay.get(PATIENCE_SECONDS, TimeUnit.SECONDS);
                if (signal != null) {
                    send(signal, program);
                }
                assertThat(program.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                        .as("it has ended")
                        .isTrue();
                return last.get();
            } finally {
                program.toHandle().destroyForcibly();
            }
        }
    }

    private static long lastTick(BufferedReader output, CompletableFuture<Void> underWay) {
        long last = 0;
        for (String line : (Iterable<String>) output.lines()::iterator) {
            last = line.matches("\\d+") ? Long.parseLong(line) : last;
            if (last == Quitter.LAST_TICK) {
                underWay.complete(null);
            }
        }
        underWay.complete(null);
        return last;
    }

    private static void send(String signal, Process program) throws IOException, InterruptedException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + program.pid()).start();
        assertThat(kill.waitFor()).isZero();
    }

    private void assertSaved(long least, long most) {
        for (Store store : Quitter.stores(directory)) {
            try (World saved = Meadow.builder().store(store).build();
                    World unbroken = Meadow.builder().build()) {
                assertThat(saved.time().tick()).as("%s", store).isBetween(least, most);
                assertThat(saved.hash())
                        .isEqualTo(Meadow.runTo(unbroken, saved.time().tick()));
                assertThat(Meadow.runTo(saved, most + 20)).isEqualTo(Meadow.runTo(unbroken, most + 20));
            }
        }
    }
}
