package dev.throng.cli;

import java.util.concurrent.CompletableFuture;

/** Turns Ctrl-C, or a polite kill, into a request. The JVM then waits until this is closed before it ends. */
final class StopRequest implements AutoCloseable {
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Thread hook = new Thread(this::request, "throng-stop");
    private volatile boolean made;

    StopRequest() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void request() {
        made = true;
        closed.join();
    }

    boolean isMade() {
        return made;
    }

    @Override
    public void close() {
        closed.complete(true);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is ending already, with the signal's exit code.
        }
    }
}
