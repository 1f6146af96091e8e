package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.harness.Benchmark;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.benchmarks.tick.ThrongTick.Extra;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Each tick moves a million boxes, makes the index current, finds all pairs and runs 10,000 circle queries. */
public final class TickSuite implements Suite {
    @Override
    public String name() {
        return "tick";
    }

    @Override
    public List<Workload> workloads(Size size) {
        int count = size.of(1_000_000);
        int realms = size.of(1000);
        Task tick = Task.timed("tick", count);
        Task split = Task.timed("tick in realms", count);
        Task crowded = Task.timed("clustered tick", count);
        Benchmark throng = tick.by("Throng", () -> new ThrongTick(count, 2));
        Benchmark alone = tick.by("one worker", () -> new ThrongTick(count, 1));
        Benchmark glued = tick.by("artemis-odb and a grid", () -> new GluedTick(new Boxes(count)));
        Supplier<Trial> saved = () -> new ThrongTick(new Boxes(count), 1, 2, Extra.STORE);
        return Stream.of(
                        Workload.withTargets("tick", 25, 15).scene("", throng, List.of(glued)),
                        Workload.withTargets("tick-limit", 0.8, 0.8)
                                .scene("", alone, List.of(tick.by("bare arrays", () -> BareTick.of(new Boxes(count))))),
                        Workload.withTargets("tick-workers", 1.7, 1.6).scene("", throng, List.of(alone)),
                        Workload.withTargets("tick-saved", 0.9, 0.9)
                                .withoutTurns()
                                .scene("", tick.by("Throng with a store", saved), List.of(throng)),
                        Workload.withTargets("tick-scale", 0.8, 0.8)
                                .sceneAgainstOtherTask(
                                        "",
                                        throng,
                                        Task.timed("tick of a tenth", count / 10)
                                                .by("a tenth as many", () -> new ThrongTick(count / 10, 2)),
                                        glued),
                        Workload.withTargets("tick-realms", 0.8, 0.8)
                                .sceneAgainstOtherTask(
                                        "",
                                        split.by(
                                                "Throng",
                                                () -> new ThrongTick(new Boxes(count / realms), realms, 2, Extra.NONE)),
                                        throng,
                                        split.by("brute force", () -> new BruteRealms(count, realms))),
                        Workload.withTargets("tick-smooth", 0.6, 0.6)
                                .sceneOfTwoMeasures(
                                        "",
                                        new Task("99th percentile tick", count, Task.Cost.SLOW_RUN).by("Throng", saved),
                                        new Task("median tick", count, Task.Cost.MEDIAN_RUN).by("its median", saved)),
                        Workload.withTargets("tick-churn", 0.8, 0.8)
                                .sceneOfTwoMeasures(
                                        "",
                                        Task.timed("tick with churn", count)
                                                .by(
                                                        "Throng",
                                                        () -> new ThrongTick(new Boxes(count), 1, 2, Extra.CHURN)),
                                        throng),
                        Workload.withTargets("tick-clustered", 12, 8)
                                .scene(
                                        "",
                                        crowded.by(
                                                "Throng",
                                                () -> new ThrongTick(new Boxes(count).clustered(), 1, 1, Extra.NONE)),
                                        List.of(crowded.by(
                                                "artemis-odb and a grid",
                                                () -> new GluedTick(new Boxes(count).clustered())))))
                .map(Workload::ofTicks)
                .toList();
    }
}
