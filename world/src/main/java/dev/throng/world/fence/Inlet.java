package dev.throng.world.fence;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tickets that wait for the next fence. Any thread may add one. */
final class Inlet {
    static final int LIMIT = 100_000;

    private final List<Ticket.Writing> writings = new ArrayList<>();
    private final List<Ticket.Reading<?>> readings = new ArrayList<>();
    private @Nullable String refusal;

    /** Lets a fence with nothing to do skip the lock. */
    private volatile boolean waiting;

    synchronized void add(Ticket<?> ticket) {
        if (refusal != null) {
            throw new IllegalStateException(refusal);
        } else if (writings.size() + readings.size() >= LIMIT) {
            throw new RejectedExecutionException(LIMIT + " actions, transactions and reads are waiting for a fence, "
                    + "which is the limit. Slow down, or see that the world ticks or idles.");
        } else if (ticket instanceof Ticket.Writing writing) {
            writings.add(writing);
        } else {
            readings.add((Ticket.Reading<?>) ticket);
        }
        waiting = true;
        notifyAll();
    }

    void takeWritings(List<Ticket.Writing> into) {
        take(writings, into);
    }

    void takeReadings(List<Ticket.Reading<?>> into) {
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

    /** Waits for a ticket, and says whether one came before the deadline. */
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
        List<Ticket.Writing> lateWritings = new ArrayList<>();
        List<Ticket.Reading<?>> lateReadings = new ArrayList<>();
        takeWritings(lateWritings);
        takeReadings(lateReadings);
        Stream.concat(lateWritings.stream(), lateReadings.stream())
                .forEach(ticket -> ticket.refuse(new IllegalStateException(reason)));
    }
}
