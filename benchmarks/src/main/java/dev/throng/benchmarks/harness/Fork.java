package dev.throng.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a forked JVM is told, through system properties, and the file in which it answers. */
final class Fork {
    private static final String SUITE = "throng.bench.suite";
    private static final String BENCHMARK = "throng.bench.benchmark";
    private static final String ANSWER = "throng.bench.answer";

    private Fork() {}

    static List<String> flags(Suite suite, Benchmark benchmark, Path answer) {
        return List.of(
                "-D" + SUITE + "=" + suite.getClass().getName(),
                "-D" + BENCHMARK + "=" + benchmark.id(),
                "-D" + ANSWER + "=" + answer);
    }

    /** The benchmark that this fork is to measure. */
    static Benchmark benchmark() throws ReflectiveOperationException {
        Suite suite = Class.forName(System.getProperty(SUITE))
                .asSubclass(Suite.class)
                .getConstructor()
                .newInstance();
        return suite.workloads(Size.FULL).stream()
                .flatMap(Workload::benchmarks)
                .filter(benchmark -> benchmark.id().equals(System.getProperty(BENCHMARK)))
                .findFirst()
                .orElseThrow();
    }

    static void answer(Long... numbers) throws IOException {
        Files.write(
                Path.of(System.getProperty(ANSWER)),
                List.of(numbers).stream().map(String::valueOf).toList());
    }

    static long[] readAnswer(Path answer) throws IOException {
        return Files.readAllLines(answer).stream().mapToLong(Long::parseLong).toArray();
    }
}
