package dev.throng.world.transaction;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The requests that wait for the next fence. Any thread may add one. */
final class PendingRequests {
    static final int LIMIT = 100_000;

    private final List<Request.Writing> writings = new ArrayList<>();
    private final List<Request.Reading<?>> readings = new ArrayList<>();
    private @Nullable String refusal;

    /** Lets a fence with nothing to do skip the lock. */
    private volatile boolean waiting;

    synchronized void add(Request<?> request) {
        if (refusal != null) {
            throw new IllegalStateException(refusal);
        } else if (writings.size() + readings.size() >= LIMIT) {
            throw new RejectedExecutionException(LIMIT + " actions, transactions and reads are waiting for a fence, "
                    + "which is the limit. Slow down, or see that the world ticks or idles.");
        } else if (request instanceof Request.Writing writing) {
            writings.add(writing);
        } else {
            readings.add((Request.Reading<?>) request);
        }
        waiting = true;
        notifyAll();
    }

    void takeWritings(List<Request.Writing> into) {
        take(writings, into);
    }

    void takeReadings(List<Request.Reading<?>> into) {
        take(readings, into);
    }

    private <T> void take(List<T> from, List<T> into) {
        if (waiting) {
            synchronized (this) {
                into.addAll(from);
                from.clear();
                waiting = !writings.isEmpty() || !readings.isEmpty();
            }
        }
    }

    synchronized boolean hasWritings() {
        return !writings.isEmpty();
    }

    /** Waits for a request, and says whether one came before the deadline. */
    synchronized boolean await(long deadline) throws InterruptedException {
        for (long left = deadline - System.nanoTime(); !waiting && left > 0; left = deadline - System.nanoTime()) {
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return waiting;
    }

    /** Refuses what comes from now on, or with null takes it again. */
    synchronized void shut(@Nullable String reason) {
        refusal = reason;
    }

    /** Refuses what is waiting, too. */
    void turnAway(String reason) {
        shut(reason);
        List<Request.Writing> lateWritings = new ArrayList<>();
        List<Request.Reading<?>> lateReadings = new ArrayList<>();
        takeWritings(lateWritings);
        takeReadings(lateReadings);
        Stream.concat(lateWritings.stream(), lateReadings.stream())
                .forEach(request -> request.refuse(new IllegalStateException(reason)));
    }
}
