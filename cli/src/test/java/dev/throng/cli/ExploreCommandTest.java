package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ExploreCommandTest {
    @TempDir
    private Path folder;

    /** Runs a command until its explorer has answered as wanted, stops it politely, and returns what else it printed. */
    private static String serve(String wantedStatus, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "--class-path=" + System.getProperty("java.class.path"),
                Throng.class.getName()));
        Collections.addAll(command, arguments);
        Collections.addAll(command, "--port", "0", "--no-browser");
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            String status =
                    out.readLine().replaceAll(".*(http://127\\.0\\.0\\.1:\\d+/)\\?token=(\\w+).*", "$1$2/api/status");
            HttpRequest request = HttpRequest.newBuilder(URI.create(status))
                    .POST(HttpRequest.BodyPublishers.ofString("{}"))
                    .build();
            HttpClient client = HttpClient.newHttpClient();
            while (!client.send(request, HttpResponse.BodyHandlers.ofString())
                    .body()
                    .matches(wantedStatus)) {
                Thread.sleep(50);
            }
            process.toHandle().destroy();
            return out.lines().collect(Collectors.joining("\n"));
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    @Timeout(120)
    @DisabledOnOs(OS.WINDOWS)
    void theLiveDemoSavesWhenStoppedAndItsSaveCanBeExplored() throws Exception {
        String report =
                serve(".*\"live\":true.*\"tick\":\\d\\d.*", "demo", "--ants", "300", "--save", folder.toString());
        String tick =
                Long.toString(SavePlace.at(folder.toString()).history().latest().tick());

        String unwatched = Outcome.ofThrong("demo", "--headless", "--ants", "300", "--ticks", tick)
                .out();
        assertThat(report)
                .endsWith(unwatched.substring(unwatched.indexOf("Hash")).strip());
        assertThat(serve(".*\"live\":false.*\"tick\":" + tick + ",.*", "explore", folder.toString()))
                .isEmpty();
    }

    @Test
    void refusesAPlaceWithNoSaveAndAPortThatIsTaken() throws IOException {
        Outcome empty = Outcome.ofThrong("explore", folder.toString(), "--no-browser");
        assertThat(empty.exitCode()).isNotZero();
        assertThat(empty.err()).hasLineCount(1).contains("No world has been saved");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Outcome outcome =
                    Outcome.ofThrong("demo", "--ants", "1", "--no-browser", "--port", "" + taken.getLocalPort());
            assertThat(outcome.exitCode()).isEqualTo(2);
            assertThat(outcome.err()).hasLineCount(1).contains("cannot listen on port " + taken.getLocalPort());
        }
    }
}
