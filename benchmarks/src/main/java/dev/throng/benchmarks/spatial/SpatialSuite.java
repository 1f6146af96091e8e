package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.harness.Benchmark;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.benchmarks.spatial.Crowd.Kind;
import dev.throng.benchmarks.spatial.Job.Work;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** 100,000 boxes in an untuned index, beside the peers and beside hand-tuned structures. */
public final class SpatialSuite implements Suite {
    private static final List<Kind> SCENES = List.of(Kind.UNIFORM, Kind.CLUSTERED);

    @Override
    public String name() {
        return "spatial";
    }

    @Override
    public List<Workload> workloads(Size size) {
        int count = size.of(100_000);
        return List.of(
                besidePeers(Work.UPKEEP, 7, 5, count),
                upkeepFew(count),
                besidePeers(Work.BOX, 13, 5, count),
                besidePeers(Work.CIRCLE, 16, 5, count),
                besidePeers(Work.NEAREST, 7, 3.5, count),
                besidePeers(Work.PAIRS, 9, 3.5, count),
                besidePeers(Work.RAY, 3, 2.5, count),
                auto(count),
                worldBox(count));
    }

    private static Workload besidePeers(Work work, double vectorTarget, double scalarTarget, int count) {
        Workload row = Workload.withTargets(work.id(), vectorTarget, scalarTarget);
        for (Kind kind : SCENES) {
            List<Benchmark> peers = new ArrayList<>();
            peers.add(job(work, kind, count, "textbook grid", TextbookGrid::new));
            if (work != Work.RAY) {
                peers.add(job(work, kind, count, "JTS STRtree", crowd -> new JtsTree(crowd, false)));
            }
            if (work != Work.RAY && work != Work.NEAREST) {
                peers.add(job(work, kind, count, "JTS HPRtree", crowd -> new JtsTree(crowd, true)));
            }
            row = row.scene(kind.label(), untuned(work, kind, count), peers);
        }
        return row;
    }

    private static Workload upkeepFew(int count) {
        Workload row = Workload.withTargets("upkeep-few", 10, 10);
        for (Kind kind : SCENES) {
            Task task = Task.timed("upkeep-few, " + kind.label(), count);
            Benchmark throng = task.by("Throng", () -> {
                Crowd crowd = new Crowd(kind, count);
                return new FewMove(crowd, new ThrongIndex(crowd, IndexSpec.boxes()));
            });
            Benchmark witness = task.by("textbook grid", () -> {
                Crowd crowd = new Crowd(kind, count);
                return new FewMove(crowd, new TextbookGrid(crowd));
            });
            row = row.sceneAgainstOtherTask(kind.label(), throng, untuned(Work.UPKEEP, kind, count), witness);
        }
        return row;
    }

    /** The trees and the sweep are left out: each takes longer to rebuild than a grid takes for the whole tick. */
    private static Workload auto(int count) {
        Workload row = Workload.withTargets("auto", 0.9, 0.9);
        for (Kind kind : Kind.values()) {
            Structure structure = kind == Kind.MIXED_SIZES ? Structure.MULTI_GRID : Structure.GRID;
            List<Benchmark> tuned = new ArrayList<>();
            for (int cell : kind == Kind.SOLID ? List.of(16, 24, 32, 48) : List.of(8, 12, 16, 32)) {
                tuned.add(job(Work.TICK, kind, count, structure + " of " + cell, crowd -> {
                    IndexSpec spec = IndexSpec.boxes().structure(structure).cellSize(cell);
                    return new ThrongIndex(crowd, spec.bounds(0, 0, 0, crowd.side, crowd.side, crowd.side));
                }));
            }
            row = row.scene(kind.label(), untuned(Work.TICK, kind, count), tuned);
        }
        return row;
    }

    private static Workload worldBox(int count) {
        Workload row = Workload.withTargets("world-box", 0.8, 0.8);
        for (Kind kind : SCENES) {
            Benchmark alone = untuned(Work.BOX, kind, count);
            Benchmark inWorld = alone.task().by("Throng's world", () -> new WorldBoxes(new Crowd(kind, count)));
            row = row.scene(kind.label(), inWorld, List.of(alone));
        }
        return row;
    }

    private static Benchmark untuned(Work work, Kind kind, int count) {
        return job(work, kind, count, "Throng", crowd -> new ThrongIndex(crowd, IndexSpec.boxes()));
    }

    private static Benchmark job(Work work, Kind kind, int count, String name, Function<Crowd, Contender> contender) {
        return Task.timed(work.id() + ", " + kind.label(), work.operations(count))
                .by(name, () -> {
                    Crowd crowd = new Crowd(kind, count);
                    return new Job(work, crowd, contender.apply(crowd));
                });
    }
}
