package dev.throng.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;

/** A bar for each stage of long work. It shows only on a terminal, and only once the work has proved to be long. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final ProgressLine line;
    private final long started = System.nanoTime();

    ProgressBar(PrintWriter err) {
        line = new ProgressLine(err);
    }

    /** Returns what hears how far a stage has come, from 0 to 1. */
    DoubleConsumer stage(String name) {
        return fraction -> {
            if (line.isOnTerminal() && line.isDue() && System.nanoTime() - started > PATIENCE_NANOS) {
                line.show(draw(name, fraction));
            }
        };
    }

    /** As {@link #stage}, for one that prints as it goes. There is no bar if that may be on the same terminal. */
    DoubleConsumer besideOutput(String name) {
        return Boolean.getBoolean("throng.redirected") ? stage(name) : fraction -> {};
    }

    static String draw(String name, double fraction) {
        double done = Math.max(0, Math.min(1, fraction));
        int filled = (int) (done * WIDTH);
        return name + " [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (100 * done) + "%";
    }

    /** Wipes the bar, so that a result can be printed in its place. */
    @Override
    public void close() {
        line.close();
    }
}
