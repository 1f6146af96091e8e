package dev.throng.benchmarks.tick;

import dev.throng.benchmarks.harness.Benchmark;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.benchmarks.harness.Workload;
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
        Benchmark throng = tick.by("Throng", () -> new ThrongTick(count, 1, 2, false));
        Benchmark glued = tick.by("artemis-odb and a grid", () -> new GluedTick(count));
        Supplier<Trial> saved = () -> new ThrongTick(count, 1, 2, true);
        return Stream.of(
                        Workload.withTargets("tick", 10, 7).scene("", throng, List.of(glued)),
                        Workload.withTargets("tick-workers", 1.6, 1.6)
                                .scene(
                                        "",
                                        throng,
                                        List.of(tick.by("one worker", () -> new ThrongTick(count, 1, 1, false)))),
                        Workload.withTargets("tick-saved", 0.8, 0.8)
                                .withoutTurns()
                                .scene("", tick.by("Throng with a store", saved), List.of(throng)),
                        Workload.withTargets("tick-scale", 0.67, 0.67)
                                .sceneAgainstOtherTask(
                                        "",
                                        throng,
                                        Task.timed("tick of a tenth", count / 10)
                                                .by("a tenth as many", () -> new ThrongTick(count / 10, 1, 2, false)),
                                        glued),
                        Workload.withTargets("tick-realms", 0.8, 0.8)
                                .sceneAgainstOtherTask(
                                        "",
                                        split.by("Throng", () -> new ThrongTick(count, realms, 2, false)),
                                        throng,
                                        split.by("brute force", () -> new BruteRealms(count, realms))),
                        Workload.withTargets("tick-smooth", 0.5, 0.5)
                                .sceneOfTwoMeasures(
                                        "",
                                        new Task("99th percentile tick", count, Task.Cost.SLOW_RUN).by("Throng", saved),
                                        new Task("median tick", count, Task.Cost.MEDIAN_RUN).by("its median", saved)))
                .map(Workload::ofTicks)
                .toList();
    }
}
