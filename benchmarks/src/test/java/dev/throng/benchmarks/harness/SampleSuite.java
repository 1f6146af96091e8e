package dev.throng.benchmarks.harness;

import java.util.List;

/** Benchmarks whose checksums and weights are known. */
public final class SampleSuite implements Suite {
    private static final int COUNT = 1_000_000;
    private static final Task HOLD = Task.weighed("hold", COUNT);

    static final Benchmark KERNEL = Task.timed("name the kernel", 1)
            .by("Throng", () -> () -> KernelChoice.current().name().hashCode());
    static final Benchmark CRASH = KERNEL.task().by("crash", () -> () -> {
        throw new IllegalStateException("fell over");
    });

    @Override
    public String name() {
        return "sample";
    }

    @Override
    public List<Workload> workloads(Size size) {
        Benchmark four = HOLD.by("Throng", () -> holding(4, 1));
        return List.of(
                Workload.withTargets("lean", 2, 2).scene("plain", four, List.of(HOLD.by("wide", () -> holding(12, 1)))),
                Workload.withTargets("unfair", 1, 1)
                        .scene("plain", four, List.of(HOLD.by("other", () -> holding(1, 2)))),
                Workload.withTargets("broken", 1, 1).scene("plain", KERNEL, List.of(CRASH)));
    }

    private static Trial holding(int bytesEach, long checksum) {
        byte[] held = new byte[bytesEach * COUNT];
        return () -> held[0] + checksum;
    }
}
