package dev.throng.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real launcher in a small checkout whose Maven and JDKs only record how they were called. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String MAVEN = """
            echo "$(basename "$JAVA_HOME") $*" >> builds
            echo "maven says hello"
            [ ! -e broken ] || exit 1
            for argument; do
              case $argument in -Dlauncher.directory=*)
                for module in cli benchmarks; do
                  mkdir -p "${argument#*=}/throng-$module/lib"
                  touch "${argument#*=}/throng-$module/$module.jar"
                done
              esac
            done
            """;
    private static final String JAVA = """
            case $* in *incubator*) echo "WARNING: Using incubator modules: jdk.incubator.vector" >&2; esac
            printf '%s\\n' "pid $$" "in $(pwd -P)" "$0" "$@"
            echo "progress" >&2
            exit 7
            """;

    private final Map<String, String> environment = new HashMap<>();
    private Path home;
    private Path checkout;
    private Path launcher;

    @BeforeEach
    void createCheckout(@TempDir Path folder) throws IOException {
        home = folder.toRealPath();
        checkout = home.resolve("my games/throng");
        script(checkout.resolve("mvnw"), MAVEN);
        write(checkout.resolve("cli/src/main/A.java"), "a");
        write(checkout.resolve("distribution/commands.sh"), "test_outside() { :; }");
        launcher = Files.copy(Path.of("../throng"), checkout.resolve("throng"));
        environment.put("HOME", home.toString());
        environment.put("JAVA_HOME", jdk("jdk 98", "98.0.1"));
    }

    @Test
    void becomesJavaInTheCallersFolderEvenThroughALink() throws Exception {
        launcher = Files.createSymbolicLink(home.resolve("link"), home.relativize(launcher));
        Process process = start("demo", "a map", "");
        Outcome outcome = finish(process);
        assertThat(outcome.exitCode()).isEqualTo(7);
        assertThat(outcome.out().lines())
                .startsWith("pid " + process.pid(), "in " + home)
                .contains("jdk.incubator.vector")
                .endsWith("dev.throng.cli.Throng", "demo", "a map", "");
        assertThat(outcome.err().lines()).containsExactly("throng: Building cli with JDK 98.", "progress");
    }

    @Test
    void rebuildsWhenASourceIsAddedEditedOrDeleted() throws Exception {
        assertThat(buildsAfterRunning()).isEqualTo(1);
        write(checkout.resolve("cli/src/test/ATest.java"), "test");
        write(checkout.resolve("benchmarks/src/main/Peer.java"), "peer");
        assertThat(buildsAfterRunning()).isEqualTo(1);
        write(checkout.resolve("cli/src/main/target/B.java"), "b");
        assertThat(buildsAfterRunning()).isEqualTo(2);
        write(checkout.resolve("cli/src/main/target/B.java"), "c");
        assertThat(buildsAfterRunning()).isEqualTo(3);
        Files.delete(checkout.resolve("cli/src/main/A.java"));
        assertThat(buildsAfterRunning()).isEqualTo(4);
    }

    @Test
    void keepsABuildForEachJdk() throws Exception {
        run();
        environment.put("THRONG_JAVA_HOME", jdk("old", "17.0.2"));
        assertThat(run().out()).contains("old/bin/java").doesNotContain("incubator");
        environment.remove("THRONG_JAVA_HOME");
        assertThat(buildsAfterRunning()).isEqualTo(2);
    }

    @Test
    void picksTheNewestJdk() throws Exception {
        jdk(".sdkman/candidates/java/a", "100.0.9");
        jdk(".sdkman/candidates/java/b", "100.0.10");
        assertThat(run().out()).contains("java/b/bin/java");
    }

    @Test
    void refusesAMissingOrOldJdkInOneLine() throws Exception {
        Map<String, String> complaints =
                Map.of(home.toString(), "is not a JDK", jdk("ancient", "1.8.0_402"), "JDK 8 at ");
        for (var complaint : complaints.entrySet()) {
            environment.put("THRONG_JAVA_HOME", complaint.getKey());
            Outcome outcome = run();
            assertThat(outcome.exitCode()).isEqualTo(2);
            assertThat(outcome.err()).hasLineCount(1).contains(complaint.getValue(), "THRONG_JAVA_HOME");
        }
    }

    @Test
    void showsAFailedBuildAndTriesAgainNextTime() throws Exception {
        write(checkout.resolve("broken"), "");
        Outcome outcome = run();
        assertThat(outcome.exitCode()).isOne();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("maven says hello");
        assertThat(buildsAfterRunning()).isEqualTo(2);
    }

    @Test
    void twoAtOnceBuildOnce() throws Exception {
        Process first = start();
        Process second = start();
        assertThat(List.of(finish(first), finish(second))).allMatch(outcome -> outcome.exitCode() == 7);
        assertThat(builds()).hasSize(1);
    }

    @Test
    void takesOverAnAbandonedLock() throws Exception {
        Process gone = start("test", "--help");
        finish(gone);
        Path lock = Files.createDirectory(checkout.resolve(".build")).resolve("build.lock");
        Files.createSymbolicLink(lock, Path.of(Long.toString(gone.pid())));
        assertThat(buildsAfterRunning()).isEqualTo(1);
    }

    @Test
    void checksOnceAndTestsOnBothJdks() throws Exception {
        jdk(".jdks/seventeen", "17.99.0");
        assertThat(run("test").exitCode()).isZero();
        assertThat(builds())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("jdk 98 ").endsWith("-Pchecks clean verify"),
                        second -> assertThat(second).startsWith("seventeen ").doesNotContain("checks"));
    }

    @Test
    void failingTestsFailTheCommand() throws Exception {
        write(checkout.resolve("broken"), "");
        assertThat(run("test").exitCode()).isOne();
    }

    @Test
    void aFailureOutsideTheCheckoutIsShownAndFailsTheCommand() throws Exception {
        write(checkout.resolve("distribution/commands.sh"), "test_outside() { echo \"no game $1\"; false; echo on; }");
        Outcome outcome = run("test", "-Dkind=any");
        assertThat(outcome.exitCode()).isOne();
        assertThat(outcome.err().lines()).endsWith("no game -Dkind=any");
    }

    private int buildsAfterRunning() throws Exception {
        run();
        return builds().size();
    }

    private List<String> builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds"));
    }

    private Outcome run(String... arguments) throws Exception {
        return finish(start(arguments));
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of("bash", launcher.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().keySet().retainAll(List.of("PATH"));
        builder.environment().putAll(environment);
        return builder.start();
    }

    private static Outcome finish(Process process) throws Exception {
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }

    private String jdk(String name, String version) throws IOException {
        Path jdk = home.resolve(name);
        script(jdk.resolve("bin/java"), JAVA);
        script(jdk.resolve("bin/javac"), "");
        write(jdk.resolve("release"), "JAVA_VERSION=\"" + version + "\"\n");
        return jdk.toString();
    }

    private static void script(Path file, String body) throws IOException {
        write(file, "#!/bin/sh\n" + body);
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
