package dev.throng.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each target under Jazzer, in a JVM with a 256 MB heap. A target fails if anything but a clear error escapes it,
 * or an input takes too long. {@code -Dfuzz.runs=N} tries more inputs, and {@code -Dfuzz.seed=0} other ones each time.
 */
class FuzzTest {
    private static final int RUNS = Integer.getInteger("fuzz.runs", 1000);

    /** Only these guide the search. Tracing the rest of the engine would make each run many times as slow. */
    private static final String READERS = Stream.of(
                    "json", "store", "world.record", "world.state", "world.schema", "world.snapshot")
            .map(name -> "dev.throng." + name + ".**")
            .collect(Collectors.joining(File.pathSeparator));

    static Stream<Arguments> targets() throws IOException {
        return Stream.of(
                Arguments.of(RecordTarget.class, RecordTarget.seeds()),
                Arguments.of(FileTarget.class, FileTarget.seeds()),
                Arguments.of(RecordingTarget.class, RecordingTarget.seeds()),
                Arguments.of(LinesTarget.class, LinesTarget.seeds()),
                Arguments.of(LevelTarget.class, LevelTarget.seeds()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("targets")
    void everyInputGivesAResultOrAClearError(Class<?> target, List<byte[]> seeds) throws Exception {
        Path folder = Path.of("target/fuzz", target.getSimpleName());
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        Path findings = Path.of("src/test/resources/findings", target.getSimpleName());
        if (Files.isDirectory(findings)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(findings)) {
                for (Path file : files) {
                    Files.copy(file, corpus.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        Path log = folder.resolve("log");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Djdk.attach.allowAttachSelf",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + target.getName(),
                        "--instrumentation_includes=" + READERS,
                        "--custom_hook_includes=dev.throng.json.**",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + folder + "/",
                        "-runs=" + RUNS,
                        "-seed=" + Integer.getInteger("fuzz.seed", 1),
                        "-max_total_time=" + Integer.getInteger("fuzz.seconds", 0),
                        "-timeout=30",
                        "-rss_limit_mb=0",
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int exitCode = jazzer.waitFor();
            String output = Files.readString(log, StandardCharsets.ISO_8859_1);
            assertThat(exitCode)
                    .as("%s ends with:%n%s", log, output.substring(Math.max(0, output.length() - 5000)))
                    .isZero();
            assertThat(output).containsPattern("Done \\d+ runs");
        } finally {
            jazzer.destroyForcibly();
        }
    }
}
