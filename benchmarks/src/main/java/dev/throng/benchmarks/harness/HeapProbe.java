package dev.throng.benchmarks.harness;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/** The main class of a fork that weighs a trial. It answers with the checksum and the bytes retained. */
public final class HeapProbe {
    /** A collector that compacts fully and rounds nothing up to a region, so that live bytes are exact. */
    static final List<String> FLAGS = List.of("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0");

    private HeapProbe() {}

    public static void main(String[] arguments) throws ReflectiveOperationException, IOException {
        Benchmark benchmark = Fork.benchmark();
        long before = liveBytes();
        try (Trial trial = benchmark.trials().get()) {
            trial.reset();
            trial.run();
            long retained = liveBytes() - before;
            trial.reset();
            Fork.answer(trial.checksum(trial.run()), retained);
        }
    }

    /** Collects the garbage, and returns what is left on the heap. */
    public static long liveBytes() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        System.gc();
        return pools.stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
