package dev.throng.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;

/** Shows that a long run is alive: on a terminal in one line that rewrites itself, and elsewhere in a line now and then. */
final class ProgressLine implements AutoCloseable {
    private static final int BAR_WIDTH = 30;
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final PrintWriter err;
    private final boolean terminal = Boolean.getBoolean("throng.terminal");
    private final long started = System.nanoTime();
    private long dueAt = started;
    private int shown;

    ProgressLine(PrintWriter err) {
        this.err = err;
    }

    /** Returns what draws a stage's bar, from 0 to 1: only on a terminal, and only once the work has proved to be long. */
    DoubleConsumer stage(String name) {
        return fraction -> {
            if (terminal && isDue() && System.nanoTime() - started > PATIENCE_NANOS) {
                show(bar(name, fraction));
            }
        };
    }

    /** As {@link #stage}, for one that prints as it goes. There is no bar if that may be on the same terminal. */
    DoubleConsumer besideOutput(String name) {
        return Boolean.getBoolean("throng.redirected") ? stage(name) : fraction -> {};
    }

    static String bar(String name, double fraction) {
        double done = Math.max(0, Math.min(1, fraction));
        int filled = (int) (done * BAR_WIDTH);
        return name + " [" + "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled) + "] " + (int) (100 * done) + "%";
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

    /** Wipes the line, so that a result can be printed in its place. */
    @Override
    public void close() {
        if (shown > 0) {
            overwrite("");
            err.flush();
        }
    }
}
