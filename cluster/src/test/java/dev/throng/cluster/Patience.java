package dev.throng.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;

/** Waiting for other threads and processes. The limit is only there to end a test that has failed. */
public final class Patience {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private Patience() {}

    /** Repeats some assertions, or requests, until they pass. */
    public static void eventually(Runnable check) {
        long deadline = System.nanoTime() + LIMIT.toNanos();
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError | CompletionException e) {
                if (System.nanoTime() - deadline > 0) {
                    throw e;
                }
                LockSupport.parkNanos(100_000_000);
            }
        }
    }

    public static RequestException failureOf(CompletableFuture<?> request) {
        Throwable thrown = catchThrowable(request::join);
        assertThat(thrown).hasCauseInstanceOf(RequestException.class);
        return (RequestException) thrown.getCause();
    }
}
