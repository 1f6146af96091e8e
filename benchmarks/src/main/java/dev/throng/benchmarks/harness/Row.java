package dev.throng.benchmarks.harness;

import static java.util.Comparator.comparingDouble;

import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What a workload measured.
 *
 * @param tickMillis what a whole run took Throng, if a run is a tick
 */
public record Row(String workload, String unit, double target, List<Comparison> scenes, OptionalDouble tickMillis) {
    record Entry(String contender, double cost) {}

    record Comparison(String scene, double throng, List<Entry> baselines) {
        Entry best() {
            return Collections.min(baselines, comparingDouble(Entry::cost));
        }

        double ratio() {
            return best().cost() / throng;
        }
    }

    /** Returns the run of a workload whose ratio is the median, or of two such the lower. */
    public static Row median(List<Row> runs) {
        return runs.stream()
                .sorted(comparingDouble(run -> run.worst().ratio()))
                .toList()
                .get((runs.size() - 1) / 2);
    }

    Comparison worst() {
        return Collections.min(scenes, comparingDouble(Comparison::ratio));
    }

    boolean met() {
        return worst().ratio() >= target;
    }
}
