package dev.throng.cli;

import com.sun.management.ThreadMXBean;
import dev.throng.collections.LongRing;
import dev.throng.collections.WhenFull;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Measures the time that ticks take, and the memory that this thread and the world's workers allocate in them. */
final class TickMeter {
    private static final int TICKS_KEPT = 1 << 18;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final LongRing nanos = new LongRing(TICKS_KEPT, WhenFull.OVERWRITE);
    private final LongRing bytes = new LongRing(TICKS_KEPT, WhenFull.OVERWRITE);
    private long[] watched = {};
    private long threadsStarted = -1;
    private long startNanos;
    private long startBytes;

    void start() {
        // Workers start when they are first needed.
        if (threadsStarted != threads.getTotalStartedThreadCount()) {
            threadsStarted = threads.getTotalStartedThreadCount();
            watched = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread ->
                            thread == Thread.currentThread() || thread.getName().startsWith("throng-worker"))
                    .mapToLong(Thread::getId)
                    .toArray();
        }
        startBytes = allocated();
        startNanos = System.nanoTime();
    }

    void stop() {
        nanos.add(System.nanoTime() - startNanos);
        bytes.add(allocated() - startBytes);
    }

    private long allocated() {
        long sum = 0;
        for (long thread : watched) {
            sum += threads.getThreadAllocatedBytes(thread);
        }
        return sum;
    }

    /** Returns the time that this share of the ticks did not exceed, or 0 if there was none. */
    long nanosAt(double share) {
        return percentile(nanos, share);
    }

    long bytesAt(double share) {
        return percentile(bytes, share);
    }

    private static long percentile(LongRing values, double share) {
        long[] sorted = values.toArray();
        Arrays.sort(sorted);
        return sorted.length == 0 ? 0 : sorted[(int) Math.ceil(share * sorted.length) - 1];
    }
}
