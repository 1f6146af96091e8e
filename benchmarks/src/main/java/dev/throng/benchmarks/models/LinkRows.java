package dev.throng.benchmarks.models;

import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Task;
import dev.throng.benchmarks.harness.Workload;
import java.util.List;

/** What links cost: so many hunters, each of which starts with one of as many prey, chosen at random. */
final class LinkRows {
    private LinkRows() {}

    static List<Workload> of(Size size) {
        int count = size.of(100_000);
        Task follow = Task.timed("link-follow", count);
        Task upkeep = Task.timed("link-upkeep", count);
        return List.of(
                Workload.withTargets("link-follow", 1.5, 1.5)
                        .scene(
                                "random prey",
                                follow.by("Throng", () -> new ThrongHunt(count, true)),
                                List.of(follow.by("artemis-odb", () -> new ArtemisHunt(count, true)))),
                Workload.withTargets("link-upkeep", 5, 5)
                        .scene(
                                "random prey",
                                upkeep.by("Throng", () -> new ThrongHunt(count, false)),
                                List.of(upkeep.by("artemis-odb", () -> new ArtemisHunt(count, false)))));
    }

    /** Sums up where a hunter's prey is, or was last seen. */
    static long checksum(int hunter, float x, float y) {
        return (hunter + 1L) * (long) (x + 3 * y);
    }
}
