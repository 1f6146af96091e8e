package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** Starts a game in a new JVM, in which the vector kernels are cold. */
class WarmUpTest {
    @Test
    void noTickAllocatesVectorsBeforeOrAfterTheHandover() throws IOException {
        String[] report = play();
        // Once through, the interpreted kernels would allocate megabytes.
        assertThat(Long.parseLong(report[1])).as("bytes allocated by all ticks").isLessThan(20_000);
        assertThat(report[0])
                .as("the kernel after the warm-up")
                .isEqualTo(Kernel.AUTO.resolve().name());
    }

    @Test
    void narrowVectorsLeaveTheScalarKernelInUse() throws IOException {
        assertThat(play("-XX:MaxVectorSize=16")[0]).isEqualTo("SCALAR");
    }

    private static String[] play(String... flags) throws IOException {
        assumeTrue(Kernel.VECTOR.isAvailable());
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of(
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                Game.class.getName()));
        Process game = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> lines = game.inputReader().lines().toList();
        assertThat(game.onExit().join().exitValue()).as("%s", lines).isZero();
        return lines.get(lines.size() - 1).split(" ", -1);
    }

    /** Ticks until well after the warm-up, and prints the kernel and the bytes allocated since the first tick. */
    static final class Game {
        private Game() {}

        public static void main(String[] arguments) {
            Runnable[] ticks = {
                FootprintTest.tick(new LargeScene(LargeScene.Kind.CLUSTERS, 2000), IndexSpec.boxes()),
                FootprintTest.tick(new LargeScene(LargeScene.Kind.MIXED_SIZES, 2000), IndexSpec.boxes()),
                FootprintTest.tick(new LargeScene(LargeScene.Kind.MIXED_SIZES, 2000), IndexSpec.circles())
            };
            Thread warmUp = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().equals("throng-kernel-warm-up"))
                    .findAny()
                    .orElse(null);
            Arrays.stream(ticks).forEach(Runnable::run);
            long before = FootprintTest.allocatedBytes();
            for (int after = 0; after < 60; after += warmUp != null && warmUp.isAlive() ? 0 : 1) {
                for (Runnable tick : ticks) {
                    tick.run();
                }
                LockSupport.parkNanos(2_000_000);
            }
            long allocated = FootprintTest.allocatedBytes() - before;
            System.out.println(Kernel.AUTO.resolve() + " " + allocated);
        }
    }
}
