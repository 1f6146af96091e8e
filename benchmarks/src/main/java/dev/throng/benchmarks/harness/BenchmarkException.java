package dev.throng.benchmarks.harness;

import org.jspecify.annotations.Nullable;

/** A benchmark crashed, or did other work than its baseline, so its row has no ratio. */
public final class BenchmarkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BenchmarkException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
