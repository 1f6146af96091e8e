package dev.throng.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;

/** Shows that a long run is alive: on a terminal in one line that rewrites itself, and elsewhere in a line now and then. */
final class ProgressLine implements AutoCloseable {
    private final PrintWriter err;
    private final boolean terminal = Boolean.getBoolean("throng.terminal");
    private long dueAt = System.nanoTime();
    private int shown;

    ProgressLine(PrintWriter err) {
        this.err = err;
    }

    boolean isOnTerminal() {
        return terminal;
    }

    boolean isDue() {
        return System.nanoTime() - dueAt >= 0;
    }

    void show(String text) {
        if (terminal) {
            overwrite(text);
        } else {
            err.println(text);
        }
        err.flush();
        dueAt = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(terminal ? 100 : 1000);
    }

    private void overwrite(String text) {
        err.print(text + " ".repeat(Math.max(0, shown - text.length())) + "\r");
        shown = text.length();
    }

    @Override
    public void close() {
        if (shown > 0) {
            overwrite("");
            err.flush();
        }
    }
}
