package dev.throng.benchmarks.soak;

import dev.throng.benchmarks.harness.HeapProbe;
import dev.throng.benchmarks.harness.TemporaryFolder;
import dev.throng.explorer.Explorer;
import dev.throng.store.Store;
import dev.throng.world.World;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Runs an hour's worth of ticks as fast as they go, and prints the live heap and the bytes on disk at ten points. */
public final class Soak {
    private static final int TICKS_IN_AN_HOUR = 216_000;
    private static final int POINTS = 10;

    /** Less than is written before the first point, so that every point shows the plateau. */
    private static final long RETAINED_BYTES = 32 << 20;

    /** @param answers those that the explorer has given since the last point */
    record Point(long tick, int entities, long hatched, long answers, long heapBytes, long diskBytes) {}

    private Soak() {}

    public static void print(PrintWriter out) throws ExecutionException, InterruptedException {
        out.printf("%9s %9s %10s %9s %12s %12s%n", "tick", "entities", "hatched", "answers", "heap", "disk");
        run(
                POINTS,
                TICKS_IN_AN_HOUR / POINTS,
                point -> out.printf(
                        Locale.ROOT,
                        "%,9d %,9d %,10d %,9d %,12d %,12d%n",
                        point.tick,
                        point.entities,
                        point.hatched,
                        point.answers,
                        point.heapBytes,
                        point.diskBytes));
    }

    static void run(int points, int ticksApart, Consumer<Point> report)
            throws ExecutionException, InterruptedException {
        try (TemporaryFolder folder = new TemporaryFolder();
                World world = Pond.builder()
                        .store(Store.at(folder.path).retain(RETAINED_BYTES))
                        .build()) {
            Onlooker onlooker =
                    new Onlooker(Explorer.builder(world).port(0).quiet().start());
            for (int point = 0; point < points; point++) {
                long answers = tickWatched(world, ticksApart, onlooker);
                world.save();
                report.accept(new Point(
                        world.time().tick(),
                        world.entityCount(),
                        Pond_Tally_.in(world).born(),
                        answers,
                        HeapProbe.liveBytes(),
                        bytesIn(folder.path.toFile())));
            }
            world.validate();
        }
    }

    /** Returns the number of answers, once none is on its way, since that would count as live heap. */
    private static long tickWatched(World world, int ticks, Onlooker onlooker)
            throws ExecutionException, InterruptedException {
        AtomicBoolean over = new AtomicBoolean();
        FutureTask<Long> watching = new FutureTask<>(() -> watch(onlooker, over));
        new Thread(watching, "onlooker").start();
        try {
            for (int tick = 0; tick < ticks && !watching.isDone(); tick++) {
                world.tick(1 / 60f);
            }
        } finally {
            over.set(true);
        }
        while (!watching.isDone()) {
            world.idle(Duration.ofMillis(5));
        }
        return watching.get();
    }

    private static long watch(Onlooker onlooker, AtomicBoolean over) throws IOException {
        long answers = 0;
        do {
            answers += onlooker.look();
        } while (!over.get());
        return answers;
    }

    /** A file that the store deletes meanwhile has the length 0. */
    private static long bytesIn(File folder) {
        return Arrays.stream(Objects.requireNonNull(folder.listFiles()))
                .mapToLong(File::length)
                .sum();
    }
}
