package dev.throng.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;

/** Runs jcstress, briefly unless {@code -Dstress.millis} says otherwise. {@code -Dstress.thorough} tries every compiler. */
class StressTest {
    private static final int RACES = 4;

    @Test
    void noRaceHasAForbiddenOutcome() throws Exception {
        Assumptions.assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "A race needs two cores.");
        Path folder = Files.createDirectories(Path.of("target/jcstress"));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "org.openjdk.jcstress.Main",
                "-v",
                "-f",
                "1",
                "-iters",
                "1",
                "-time",
                System.getProperty("stress.millis", "500"),
                "-strideSize",
                "16",
                "-strideCount",
                "4"));
        if (!Boolean.getBoolean("stress.thorough")) {
            command.addAll(List.of("-sc", "false", "-af", "NONE", "-jvmArgs", "-XX:+UseSerialGC"));
        }
        Path log = folder.resolve("log");
        Process jcstress = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int exitCode = jcstress.waitFor();
            String output = Files.readString(log, StandardCharsets.ISO_8859_1);

            assertThat(exitCode).as(output).isZero();
            assertThat(output.substring(output.indexOf("RUN RESULTS")))
                    .contains("All remaining tests: " + RACES + " matching test results");
        } finally {
            jcstress.destroyForcibly();
        }
    }
}
