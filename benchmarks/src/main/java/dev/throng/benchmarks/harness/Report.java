package dev.throng.benchmarks.harness;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Writes rows for people and for programs. */
public final class Report {
    private static final List<String> HEADINGS =
            List.of("Workload", "Scene", "Throng", "Baseline", "", "Ratio", "Target", "");
    private static final String ALIGNMENTS = "llrrlrrl";

    private Report() {}

    /** A table with the worst scene of each row. */
    public static List<String> table(List<Row> rows) {
        List<List<String>> lines = new ArrayList<>(List.of(HEADINGS));
        rows.forEach(row -> lines.add(cells(row)));
        StringJoiner format = new StringJoiner("  ");
        IntStream.range(0, HEADINGS.size()).forEach(column -> {
            int width =
                    lines.stream().mapToInt(line -> line.get(column).length()).reduce(1, Math::max);
            format.add((ALIGNMENTS.charAt(column) == 'l' ? "%-" : "%") + width + "s");
        });
        return lines.stream()
                .map(line -> format.toString().formatted(line.toArray()).stripTrailing())
                .toList();
    }

    private static List<String> cells(Row row) {
        Row.Comparison worst = row.worst();
        return List.of(
                row.workload(),
                row.tickMillis().isPresent() ? figure(row.tickMillis().getAsDouble()) + " ms a tick" : worst.scene(),
                figure(worst.throng()) + " " + row.unit(),
                figure(worst.best().cost()) + " " + row.unit(),
                worst.best().contender(),
                ratio(worst.ratio()),
                figure(row.target()),
                row.met() ? "met" : "MISSED");
    }

    /** One line of JSON, with the worst scene at the top level and every scene under {@code scenes}. */
    public static String json(String suite, KernelChoice kernel, Row row) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("suite", suite);
        object.put("workload", row.workload());
        object.putAll(summary(row.worst()));
        object.put("unit", row.unit());
        row.tickMillis().ifPresent(millis -> object.put("tickMillis", millis));
        object.put("target", row.target());
        object.put("met", row.met());
        object.put("kernel", kernel.toString());
        object.put("java", Runtime.version().toString());
        object.put("scenes", row.scenes().stream().map(Report::detail).toList());
        try {
            return JSON.std.asString(object);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> summary(Row.Comparison scene) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("ratio", scene.ratio());
        object.put("scene", scene.scene());
        object.put("throngCost", scene.throng());
        object.put("baselineCost", scene.best().cost());
        object.put("baseline", scene.best().contender());
        return object;
    }

    private static Map<String, Object> detail(Row.Comparison scene) {
        Map<String, Double> costs = new LinkedHashMap<>();
        scene.baselines().forEach(entry -> costs.put(entry.contender(), entry.cost()));
        Map<String, Object> object = summary(scene);
        object.put("baselines", costs);
        return object;
    }

    /** Rounded down, so that a miss never reads as its target. */
    static String ratio(double ratio) {
        return figure(ratio, RoundingMode.DOWN);
    }

    /** Three significant digits, which is more than a timing can bear. */
    static String figure(double value) {
        return figure(value, RoundingMode.HALF_EVEN);
    }

    private static String figure(double value, RoundingMode rounding) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3, rounding))
                .stripTrailingZeros()
                .toPlainString();
    }
}
