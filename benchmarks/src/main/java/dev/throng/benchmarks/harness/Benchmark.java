package dev.throng.benchmarks.harness;

import java.util.function.Supplier;

/** A task as done by one contender. */
public record Benchmark(Task task, String contender, Supplier<? extends Trial> trials) {
    public String id() {
        return task.id() + " by " + contender;
    }

    /** Runs a new trial twice, so that a faulty reset shows too, and returns its checksum. */
    static long checksumOf(Trial trial) {
        trial.reset();
        trial.run();
        trial.reset();
        return trial.checksum(trial.run());
    }
}
