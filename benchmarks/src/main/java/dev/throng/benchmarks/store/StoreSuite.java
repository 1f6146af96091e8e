package dev.throng.benchmarks.store;

import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.benchmarks.harness.Workload;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Durable ticks, transfers and opening, beside SQLite and a bare file on the same disk. */
public final class StoreSuite implements Suite {
    @Override
    public String name() {
        return "store";
    }

    @Override
    public List<Workload> workloads(Size size) {
        int many = size.of(100_000);
        int million = size.of(1_000_000);
        int few = size.of(1000);
        Task tick = Task.timed("save-tick", many);
        Supplier<Herd> movers = () -> new Herd(many, 0);
        return List.of(
                besideSqlite(40, tick, movers, ThrongTrial::movingAll, SqliteTrial::movingAll),
                Workload.withTargets("save-limit", 0.5, 0.4)
                        .withoutTurns()
                        .scene(
                                "",
                                tick.by("Throng", () -> ThrongTrial.movingAll(movers.get())),
                                List.of(tick.by("bare append", () -> new BareAppend(movers.get())))),
                besideSqlite(
                        18,
                        Task.timed("save-few", few),
                        () -> new Herd(million, few),
                        ThrongTrial::movingFew,
                        SqliteTrial::movingFew),
                besideSqlite(
                        28,
                        Task.timed("transact", few),
                        () -> new Herd(many, 2 * few),
                        ThrongTrial::transferring,
                        SqliteTrial::transferring),
                besideSqlite(
                        15,
                        Task.timed("open", million),
                        () -> new Herd(million, 0),
                        ThrongTrial::opening,
                        SqliteTrial::opening));
    }

    private static Workload besideSqlite(
            double target, Task task, Supplier<Herd> herd, Function<Herd, Trial> throng, Function<Herd, Trial> sqlite) {
        return Workload.withTargets(task.id(), target, target)
                .withoutTurns()
                .scene(
                        "",
                        task.by("Throng", () -> throng.apply(herd.get())),
                        List.of(task.by("SQLite", () -> sqlite.apply(herd.get()))));
    }
}
