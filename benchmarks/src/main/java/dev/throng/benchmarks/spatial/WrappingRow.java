package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.harness.Benchmark;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.benchmarks.spatial.Crowd.Kind;
import dev.throng.benchmarks.spatial.Job.Work;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import java.util.List;

/** What wrapping adds to the spatial suite's circles and pairs. */
public final class WrappingRow {
    private WrappingRow() {}

    /** Returns the row, whose baseline is the same index without wrapping. */
    public static Workload of(Size size) {
        int count = size.of(100_000);
        Workload row = Workload.withTargets("wrapping", 0.85, 0.85);
        for (Work work : List.of(Work.CIRCLE, Work.PAIRS)) {
            for (Kind kind : List.of(Kind.UNIFORM, Kind.CLUSTERED)) {
                String scene = work.id() + ", " + kind.label();
                Task task = Task.timed("wrapping " + scene, work.operations(count));
                Benchmark plain = Task.timed("plain " + scene, work.operations(count))
                        .by("Throng without wrapping", () -> job(work, new Crowd(kind, count), IndexSpec.boxes()));
                row = row.sceneAgainstOtherTask(
                        scene,
                        task.by("Throng", () -> wrapping(work, new Crowd(kind, count), Structure.AUTO)),
                        plain,
                        task.by("a k-d tree", () -> wrapping(work, new Crowd(kind, count), Structure.KD_TREE)));
            }
        }
        return row;
    }

    /** A whole size keeps the folded positions multiples of 1/64. */
    private static Job wrapping(Work work, Crowd crowd, Structure structure) {
        double side = Math.ceil(crowd.side);
        return job(work, crowd, IndexSpec.boxes().structure(structure).wrapping(side, side));
    }

    private static Job job(Work work, Crowd crowd, IndexSpec spec) {
        return new Job(work, crowd, new ThrongIndex(crowd, spec));
    }
}
