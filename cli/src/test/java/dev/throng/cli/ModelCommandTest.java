package dev.throng.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCommandTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "flocking, alignment polarisation neighbours",
        "schelling, happy segregation",
        "wolf-sheep, sheep wolves grass"
    })
    void theJsonIsTheLastRowAndRecordingChangesNothing(String name, String measures) throws IOException {
        Path csv = folder.resolve("run.csv");
        Outcome recorded =
                Outcome.ofThrong("model", name, "--ticks", "5", "--seed", "7", "--json", "--csv", csv.toString());

        List<String> lines = Files.readAllLines(csv);
        assertThat(lines).hasSize(7).startsWith("tick," + measures.replace(' ', ','));
        assertThat(recorded.out()).matches("\\{\"tick\":5,\"hash\":\"[0-9a-f]{16}\",.*}\\R");
        for (int i = 0; i < lines.get(0).split(",", -1).length; i++) {
            assertThat(recorded.out())
                    .contains("\"" + lines.get(0).split(",", -1)[i] + "\":"
                            + lines.get(6).split(",", -1)[i]);
        }
        assertThat(Outcome.ofThrong("model", name, "--ticks", "5", "--seed", "7", "--json")
                        .out())
                .isEqualTo(recorded.out());
        assertThat(Outcome.ofThrong("model", name, "--ticks", "5", "--json").out())
                .isNotEqualTo(recorded.out());
    }

    @Test
    void aLiveRunEndsWithTheSameHash() {
        String json = Outcome.ofThrong("model", "wolf-sheep", "--small", "--ticks", "2", "--json")
                .out();
        Outcome live =
                Outcome.ofThrong("model", "wolf-sheep", "--small", "--ticks", "2", "--port", "0", "--no-browser");

        assertThat(live.out()).contains("The explorer is at", "tick 2: sheep", json.split("\"", -1)[5]);
    }

    @Test
    void mistakesTakeOneLine() {
        for (Outcome outcome : List.of(
                Outcome.ofThrong("model", "boids", "--json"),
                Outcome.ofThrong("model", "flocking", "--json", "--ticks", "-1"),
                Outcome.ofThrong("model", "flocking", "--json", "--csv", folder.toString()))) {
            assertThat(outcome.exitCode()).isEqualTo(2);
            assertThat(outcome.out()).isEmpty();
            assertThat(outcome.err()).hasLineCount(1);
        }
    }
}
