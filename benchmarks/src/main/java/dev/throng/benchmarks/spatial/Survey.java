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
import java.util.stream.Stream;

/** Times every structure on the suite's scenes, for choosing between them. All share one JVM, as they would in a game. */
public final class Survey {
    private static final int COUNT = 20_000;
    private static final long NANOS_A_TURN = 20_000_000;
    private static final int ROUNDS = 5;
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
        List<Row> rows = Stream.of(Structure.values())
                .filter(structure -> structure != Structure.SCAN || count < COUNT)
                .map(structure -> new Row(structure, new Crowd(kind, count)))
                .toList();
        // Structures take turns, so that a change in the machine's speed meets them all.
        for (int round = 0; round < ROUNDS; round++) {
            for (Row row : rows) {
                row.time(round);
            }
        }
        rows.forEach(row -> row.print(out, count));
        out.flush();
    }

    private static final class Row {
        private final Structure structure;
        private final ThrongIndex contender;
        private final List<Job> jobs;
        private final double[][] nanos = new double[WORKS.size()][ROUNDS];

        Row(Structure structure, Crowd crowd) {
            this.structure = structure;
            contender = new ThrongIndex(crowd, IndexSpec.boxes().structure(structure));
            jobs = WORKS.stream().map(work -> new Job(work, crowd, contender)).toList();
        }

        void time(int round) {
            for (int work = 0; work < jobs.size(); work++) {
                nanos[work][round] = medianNanos(jobs.get(work));
            }
        }

        void print(PrintWriter out, int count) {
            out.print("| `" + structure + "` |");
            for (int work = 0; work < jobs.size(); work++) {
                Arrays.sort(nanos[work]);
                out.printf(
                        Locale.ROOT,
                        " %,.0f |",
                        nanos[work][ROUNDS / 2] / WORKS.get(work).operations(count));
            }
            out.println(" " + contender.index.bytes() / count + " |");
        }
    }

    private static double medianNanos(Job job) {
        long[] times = new long[999];
        int runs = 0;
        for (long end = System.nanoTime() + NANOS_A_TURN;
                runs < times.length && (runs < 2 || System.nanoTime() < end);
                runs++) {
            job.reset();
            long start = System.nanoTime();
            job.run();
            times[runs] = System.nanoTime() - start;
        }
        Arrays.sort(times, 0, runs);
        return (double) times[(runs - 1) / 2];
    }
}
