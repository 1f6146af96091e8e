package dev.throng.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/** Measures each benchmark of a suite in a new JVM, with this JDK and the same flags for every contender. */
public record ForkingMeter(Suite suite, KernelChoice kernel, Effort effort, List<String> jvmFlags) implements Meter {
    /** Has each fork run {@link Clutter} before its trial. */
    public static final String CLUTTER = "throng.bench.clutter";
    /** Keeps first-touch page faults out of the timings of contenders that allocate. */
    private static final List<String> TIMING_FLAGS = List.of("-Xms512m", "-XX:+AlwaysPreTouch");

    @Override
    public Reading measure(Benchmark benchmark) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try {
            Path answer = Files.createTempFile("throng-bench", null);
            try {
                List<String> flags = new ArrayList<>(kernel.flags());
                flags.addAll(jvmFlags);
                flags.addAll(Fork.flags(suite, benchmark, answer));
                double cost = switch (benchmark.task().cost()) {
                    case TIME -> time(Mode.AverageTime, effort, flags, log).getPercentile(50);
                    case MEDIAN_RUN ->
                        time(Mode.SampleTime, effort.forTails(), flags, log).getPercentile(50);
                    case SLOW_RUN ->
                        time(Mode.SampleTime, effort.forTails(), flags, log).getPercentile(99);
                    case HEAP -> weigh(flags, log, answer);
                };
                return new Reading(cost / (double) benchmark.task().operations(), Fork.readAnswer(answer)[0]);
            } finally {
                Files.delete(answer);
            }
        } catch (IOException | RunnerException e) {
            throw new BenchmarkException(log.toString(UTF_8) + benchmark.id() + " failed: " + e.getMessage(), e);
        }
    }

    private static Statistics time(Mode mode, Effort effort, List<String> flags, ByteArrayOutputStream log)
            throws RunnerException {
        flags.addAll(TIMING_FLAGS);
        Options options = new OptionsBuilder()
                .include(TimeProbe.class.getName())
                .mode(mode)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgs(flags.toArray(String[]::new))
                .warmupIterations(effort.warmUps())
                .warmupTime(TimeValue.milliseconds(effort.warmUpMillis()))
                .measurementIterations(effort.iterations())
                .measurementTime(TimeValue.milliseconds(effort.iterationMillis()))
                .shouldFailOnError(true)
                .build();
        PrintStream out = new PrintStream(log, true, UTF_8);
        RunResult result =
                new Runner(options, OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL)).runSingle();
        return result.getPrimaryResult().getStatistics();
    }

    private static double weigh(List<String> flags, ByteArrayOutputStream log, Path answer) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(HeapProbe.FLAGS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), HeapProbe.class.getName()));
        Process fork = new ProcessBuilder(command).redirectErrorStream(true).start();
        fork.getInputStream().transferTo(log);
        int exitCode = fork.onExit().join().exitValue();
        if (exitCode != 0) {
            throw new IOException("its JVM exited with " + exitCode);
        }
        return (double) Fork.readAnswer(answer)[1];
    }
}
