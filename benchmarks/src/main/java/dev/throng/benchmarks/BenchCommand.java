package dev.throng.benchmarks;

import dev.throng.benchmarks.harness.BenchmarkException;
import dev.throng.benchmarks.harness.Chart;
import dev.throng.benchmarks.harness.Effort;
import dev.throng.benchmarks.harness.ForkingMeter;
import dev.throng.benchmarks.harness.KernelChoice;
import dev.throng.benchmarks.harness.Referee;
import dev.throng.benchmarks.harness.Report;
import dev.throng.benchmarks.harness.Row;
import dev.throng.benchmarks.harness.Size;
import dev.throng.benchmarks.harness.Suite;
import dev.throng.benchmarks.harness.Workload;
import dev.throng.benchmarks.soak.Soak;
import dev.throng.benchmarks.spatial.Survey;
import dev.throng.cli.CommandLines;
import dev.throng.cli.UserMistakeException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code throng bench}. */
@Command(
        name = "throng bench",
        sortOptions = false,
        description = {
            "Time Throng beside its peers, on the same JDK and data.",
            "A ratio is the best baseline's cost over Throng's, so higher is better."
        },
        footer = {
            "",
            "Exit codes: 0 measured, even if a target was missed; 1 a benchmark failed or",
            "checksums differ; 2 a mistake in the arguments."
        })
public final class BenchCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(
            paramLabel = "SUITE",
            completionCandidates = SuiteNames.class,
            description = "Any of: ${COMPLETION-CANDIDATES}. Default: all.")
    private List<String> suiteNames = new ArrayList<>();

    @Option(names = "--only", split = ",", paramLabel = "WORKLOAD", description = "Run just these rows.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--kernel",
            paramLabel = "scalar|vector",
            description = "Default: vector on JDK 21 or later, otherwise scalar.")
    private KernelChoice kernel = KernelChoice.best();

    @Option(names = "--quick", description = "Measure briefly: a few minutes for a suite.")
    private boolean quick;

    @Option(names = "--runs", paramLabel = "N", description = "Run each suite N times, and report each row's median.")
    private int runs = 1;

    @Option(names = "--json", description = "Print one JSON object a row, in place of the table.")
    private boolean json;

    @Option(
            names = "--cluttered",
            description = "First run other systems, structures and queries in each JVM, as a game would have.")
    private boolean cluttered;

    @Option(names = "--jvm", paramLabel = "FLAG", description = "Pass a flag to every JVM, such as --jvm=-XX:UseAVX=2.")
    private List<String> jvmFlags = new ArrayList<>();

    @Option(names = "--chart", paramLabel = "FILE", description = "Also draw the ratios, as SVG.")
    private @Nullable Path chart;

    @Option(names = "--structures", description = "Compare the spatial structures, in place of any suite.")
    private boolean structures;

    @Option(names = "--soak", description = "Watch heap and disk over an hour's worth of ticks, in place of any suite.")
    private boolean soak;

    private final Map<String, List<Row>> results = new LinkedHashMap<>();
    private final List<Suite> suites;

    BenchCommand(List<Suite> suites) {
        this.suites = suites;
    }

    public static void main(String[] arguments) {
        // A fork that outlived an interrupted run would spoil the next one's timings.
        Runtime.getRuntime()
                .addShutdownHook(
                        new Thread(() -> ProcessHandle.current().children().forEach(ProcessHandle::destroy)));
        System.exit(CommandLines.of(new BenchCommand(Suites.ALL)).execute(arguments));
    }

    @Override
    public Integer call() throws ExecutionException, InterruptedException {
        requireKnown("suite", suiteNames, suites.stream().map(Suite::name).toList());
        List<Suite> chosen = suites.stream()
                .filter(suite -> suiteNames.isEmpty() || suiteNames.contains(suite.name()))
                .toList();
        requireKnown(
                "workload",
                only,
                chosen.stream()
                        .flatMap(suite -> suite.workloads(Size.FULL).stream())
                        .map(Workload::id)
                        .toList());
        if (runs < 1) {
            throw new UserMistakeException("--runs must be 1 or more, not " + runs + ".");
        }
        if (kernel == KernelChoice.VECTOR && KernelChoice.best() != kernel) {
            throw new UserMistakeException(
                    "The vector kernel needs JDK 21 or later with jdk.incubator.vector, and this is JDK "
                            + Runtime.version().feature() + ". Use --kernel scalar, or a newer JDK.");
        }
        if (chart != null && !Files.isDirectory(chart.toAbsolutePath().resolveSibling("."))) {
            throw new UserMistakeException("The folder for the chart " + chart + " does not exist.");
        }
        if (cluttered) {
            jvmFlags.add("-D" + ForkingMeter.CLUTTER + "=true");
        }
        if (soak) {
            Soak.print(spec.commandLine().getOut());
            return ExitCode.OK;
        }
        if (structures) {
            kernel.adopt();
            Survey.print(spec.commandLine().getOut());
            return ExitCode.OK;
        }
        try {
            chosen.forEach(this::run);
            if (chart != null) {
                draw(chart);
            }
            return ExitCode.OK;
        } catch (BenchmarkException e) {
            spec.commandLine().getErr().println(e.getMessage());
            return ExitCode.SOFTWARE;
        }
    }

    private void draw(Path file) {
        try {
            Files.writeString(
                    file, Chart.of("JDK " + Runtime.version().feature() + ", " + kernel + " kernel", results));
        } catch (IOException e) {
            throw new UserMistakeException("Cannot write the chart " + file + ": " + e);
        }
    }

    private static void requireKnown(String kind, List<String> given, List<String> known) {
        for (String name : given) {
            if (!known.contains(name)) {
                throw new UserMistakeException(
                        "Unknown " + kind + " '" + name + "'. Choose from: " + String.join(", ", known) + ".");
            }
        }
    }

    private void run(Suite suite) {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter progress = spec.commandLine().getErr();
        List<Workload> workloads = suite.workloads(Size.FULL).stream()
                .filter(workload -> only.isEmpty() || only.contains(workload.id()))
                .toList();
        if (workloads.isEmpty()) {
            return;
        }
        ForkingMeter meter = new ForkingMeter(suite, kernel, quick ? Effort.QUICK : Effort.FULL, jvmFlags);
        List<List<Row>> measured =
                workloads.stream().<List<Row>>map(workload -> new ArrayList<>()).toList();
        for (int run = 1; run <= runs; run++) {
            Referee referee = new Referee(meter, kernel, progress);
            for (int i = 0; i < workloads.size(); i++) {
                progress.println(suite.name() + " " + (i + 1) + "/" + workloads.size() + ": "
                        + workloads.get(i).id());
                measured.get(i).add(referee.judge(workloads.get(i)));
                if (json && run == runs) {
                    out.println(Report.json(suite.name(), kernel, Row.median(measured.get(i))));
                }
            }
        }
        List<Row> rows = measured.stream().map(Row::median).toList();
        results.put(suite.name(), rows);
        if (!json) {
            out.printf("%n%s, on JDK %s with the %s kernel%n%n", suite.name(), Runtime.version(), kernel);
            Report.table(rows).forEach(out::println);
        }
    }

    static final class SuiteNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Suites.ALL.stream().map(Suite::name).iterator();
        }
    }
}
