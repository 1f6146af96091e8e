package dev.throng.benchmarks.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final Map<String, Meter.Reading> readings = new HashMap<>();
    private final List<String> measured = new ArrayList<>();

    private final Workload box = Workload.withTargets("box", 10, 2.5)
            .scene(
                    "even",
                    costing("a", "Throng", 10, 1),
                    List.of(costing("a", "grid", 200, 1), costing("a", "tree", 90, 1)))
            .scene(
                    "lumpy",
                    costing("b", "Throng", 30, 2),
                    List.of(costing("b", "grid", 110, 2), costing("b", "tree", 400, 2)));

    @Test
    void reportsTheBestBaselineInTheWorstScene() {
        assertThat(Report.table(List.of(referee(KernelChoice.VECTOR).judge(box))))
                .containsExactly(
                        "Workload  Scene  Throng  Baseline        Ratio  Target",
                        "box       lumpy   30 ns    110 ns  grid   3.66      10  MISSED");
    }

    @Test
    void theKernelChoosesTheTarget() {
        assertThat(Report.json(
                        "spatial",
                        KernelChoice.SCALAR,
                        referee(KernelChoice.SCALAR).judge(box)))
                .hasLineCount(1)
                .startsWith("{\"suite\":\"spatial\",\"workload\":\"box\",\"ratio\":3.666")
                .contains("\"target\":2.5,\"met\":true", "\"baselines\":{\"grid\":200.0,\"tree\":90.0}");
    }

    @Test
    void measuresABaselineAfreshForEachRow() {
        Referee referee = referee(KernelChoice.VECTOR);
        referee.judge(box);
        Row few = referee.judge(Workload.withTargets("few", 1, 1)
                .sceneAgainstOtherTask(
                        "even",
                        costing("c", "Throng", 2, 3),
                        costing("a", "Throng", 10, 1),
                        costing("c", "scan", 1, 3)));
        assertThat(few.worst().ratio()).isEqualTo(5);
        assertThat(measured).hasSize(9).endsWith("c by Throng", "a by Throng", "c by scan");
    }

    @Test
    void evenASlowBaselineMustAgree() {
        Workload unfair = box.scene(
                "odd", costing("c", "Throng", 1, 7), List.of(costing("c", "grid", 2, 7), costing("c", "tree", 9, 8)));
        assertThatThrownBy(() -> referee(KernelChoice.VECTOR).judge(unfair))
                .hasMessage("c by Throng has checksum 7, but c by tree has 8. They did not do the same work.");
    }

    @Test
    void refusesASceneWhoseChecksumWouldProveNothing() {
        Benchmark throng = costing("c", "Throng", 1, 7);
        for (List<Benchmark> baselines :
                List.of(List.<Benchmark>of(), List.of(throng), List.of(costing("d", "grid", 1, 7)))) {
            assertThatThrownBy(() -> box.scene("odd", throng, baselines)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    private Benchmark costing(String task, String contender, double cost, long checksum) {
        Benchmark benchmark = Task.timed(task, 1).by(contender, () -> () -> checksum);
        readings.put(benchmark.id(), new Meter.Reading(cost, checksum));
        return benchmark;
    }

    private Referee referee(KernelChoice kernel) {
        Meter meter = benchmark -> {
            measured.add(benchmark.id());
            return readings.get(benchmark.id());
        };
        return new Referee(meter, kernel, new PrintWriter(Writer.nullWriter()));
    }
}
