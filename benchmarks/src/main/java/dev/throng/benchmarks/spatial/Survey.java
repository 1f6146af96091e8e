package dev.throng.benchmarks.spatial;

import dev.throng.benchmarks.spatial.Crowd.Kind;
import dev.throng.benchmarks.spatial.Job.Work;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Times every structure on the suite's scenes, for choosing between them. All share one JVM, as they would in a game. */
public final class Survey {
    private static final int COUNT = 20_000;
    private static final long NANOS_A_FIGURE = 80_000_000;
    private static final List<Work> WORKS = List.of(Work.UPKEEP, Work.PAIRS, Work.BOX, Work.NEAREST, Work.RAY);

    private Survey() {}

    /** Prints Markdown tables. */
    public static void print(PrintWriter out) {
        // The first passes only get every structure's code compiled.
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        print(nowhere, Kind.MIXED_SIZES, COUNT / 10);
        print(nowhere, Kind.UNIFORM, COUNT);
        for (Kind kind : List.of(Kind.CLUSTERED, Kind.MIXED_SIZES)) {
            print(out, kind, COUNT);
        }
        print(out, Kind.UNIFORM, 32);
    }

    private static void print(PrintWriter out, Kind kind, int count) {
        out.printf(Locale.ROOT, "%n%,d boxes, %s%n%n", count, kind.label());
        out.println("| Structure | Upkeep | Pairs | Box | Nearest | Ray | Bytes |");
        out.println("|---|--:|--:|--:|--:|--:|--:|");
        for (Structure structure : Structure.values()) {
            if (structure == Structure.SCAN && count >= COUNT) {
                continue;
            }
            Crowd crowd = new Crowd(kind, count);
            ThrongIndex contender = new ThrongIndex(crowd, IndexSpec.boxes().structure(structure));
            out.print("| `" + structure + "` |");
            for (Work work : WORKS) {
                out.printf(
                        Locale.ROOT, " %,.0f |", medianNanos(new Job(work, crowd, contender)) / work.operations(count));
            }
            out.println(" " + contender.index.bytes() / count + " |");
            out.flush();
        }
    }

    private static double medianNanos(Job job) {
        long[] times = new long[999];
        int runs = 0;
        for (long end = System.nanoTime() + NANOS_A_FIGURE;
                runs < times.length && (runs < 3 || System.nanoTime() < end);
                runs++) {
            job.reset();
            long start = System.nanoTime();
            job.run();
            times[runs] = System.nanoTime() - start;
        }
        Arrays.sort(times, 0, runs);
        return (double) times[runs / 2];
    }
}
