package dev.throng.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.throng.benchmarks.harness.SampleSuite;
import dev.throng.cli.CommandLines;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BenchCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void printsOnlyJsonOnStandardOutput() throws IOException {
        assertThat(bench("sample", "--only", "lean", "--json")).isZero();
        assertThat(out.toString()).hasLineCount(1);
        Map<String, Object> row = JSON.std.mapFrom(out.toString());
        assertThat(row).containsEntry("workload", "lean").containsEntry("met", true);
        assertThat((Double) row.get("throngCost")).isCloseTo(4, within(0.1));
        assertThat((Double) row.get("ratio")).isCloseTo(3, within(0.1));
        assertThat(err.toString()).contains("sample 1/1: lean");
    }

    @Test
    void severalRunsGiveOneRow() {
        assertThat(bench("--runs", "0")).isEqualTo(2);
        assertThat(bench("--only", "lean", "--runs", "2", "--json")).isZero();
        assertThat(out.toString()).hasLineCount(1);
        assertThat(err.toString().lines().filter(line -> line.contains("ratio: ")))
                .hasSize(2);
    }

    @Test
    void differentChecksumsFailTheRun() {
        assertThat(bench("--only", "unfair")).isOne();
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).contains("did not do the same work");
    }

    @Test
    void unknownNamesListTheKnownOnes() {
        assertThat(bench("simple")).isEqualTo(2);
        assertThat(bench("--only", "lean,mean")).isEqualTo(2);
        assertThat(err.toString().lines())
                .containsExactly(
                        "throng bench: Unknown suite 'simple'. Choose from: sample.",
                        "throng bench: Unknown workload 'mean'. Choose from: lean, unfair, broken.");
    }

    private int bench(String... arguments) {
        return CommandLines.of(new BenchCommand(List.of(new SampleSuite())))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
