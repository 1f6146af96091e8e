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

    Comparison worst() {
        return Collections.min(scenes, comparingDouble(Comparison::ratio));
    }

    boolean met() {
        return worst().ratio() >= target;
    }
}
