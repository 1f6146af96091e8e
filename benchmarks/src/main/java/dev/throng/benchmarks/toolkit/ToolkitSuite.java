package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Benchmark;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.collections.Neighbours;
import dev.throng.game.path.AStar;
import dev.throng.game.path.JumpPointSearch;
import java.util.List;

/** Pathfinding, collisions and collections. */
public final class ToolkitSuite implements Suite {
    @Override
    public String name() {
        return "toolkit";
    }

    @Override
    public List<Workload> workloads(Size size) {
        int problems = size.of(200);
        Task paths = Task.timed("paths", problems);
        List<Benchmark> gdx = List.of(paths.by("gdx-ai", () -> new GdxPaths(Level.cave(problems))));
        Benchmark aStar = paths.by(
                "Throng A*", () -> new ThrongPaths(Level.cave(problems), map -> new AStar(map, Neighbours.EIGHT)));
        Benchmark jumpPoints =
                paths.by("Throng JPS", () -> new ThrongPaths(Level.cave(problems), JumpPointSearch::new));
        return List.of(
                Workload.withTargets("astar", 14, 14).scene("cave", aStar, gdx),
                Workload.withTargets("jump-points", 30, 30).scene("cave", jumpPoints, gdx),
                collide(size.of(20_000)),
                collections(size.of(100_000)));
    }

    private static Workload collide(int count) {
        Task contacts = Task.timed("contacts", count);
        return Workload.withTargets("collide", 35, 35)
                .scene(
                        "drifting",
                        contacts.by("Throng", () -> new ThrongContacts(new Circles(count))),
                        List.of(
                                contacts.by("dyn4j tree 2", () -> new Dyn4jContacts(new Circles(count), 2)),
                                contacts.by("dyn4j tree 8", () -> new Dyn4jContacts(new Circles(count), 8))));
    }

    private static Workload collections(int count) {
        Task queue = Task.timed("queue", count);
        Task map = Task.timed("map", count);
        Task set = Task.timed("set", count);
        Task ring = Task.timed("ring", count);
        return Workload.withTargets("collections", 1, 1)
                .scene(
                        "queue",
                        queue.by("Throng", () -> new QueueTrial.Throng(count)),
                        List.of(queue.by("fastutil", () -> new QueueTrial.Fastutil(count))))
                .scene(
                        "map",
                        map.by("Throng", () -> new MapTrial.Throng(count)),
                        List.of(
                                map.by("fastutil", () -> new MapTrial.Fastutil(count)),
                                map.by("Agrona", () -> new MapTrial.Agrona(count))))
                .scene(
                        "set",
                        set.by("Throng", () -> new SetTrial.Throng(count)),
                        List.of(
                                set.by("fastutil", () -> new SetTrial.Fastutil(count)),
                                set.by("Agrona", () -> new SetTrial.Agrona(count))))
                .scene(
                        "ring",
                        ring.by("Throng", () -> new RingTrial.Throng(count)),
                        List.of(
                                ring.by("fastutil", () -> new RingTrial.Fastutil(count)),
                                ring.by("Agrona", () -> new RingTrial.Agrona(count))));
    }
}
