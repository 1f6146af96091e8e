package dev.throng.collections;

import java.util.function.LongConsumer;

/**
 * Events that wait for their time on a clock that you advance. An event is any {@code long}: an entity, a code, or a
 * {@link Slab}'s handle. Events of one time fire in the order in which they were scheduled.
 *
 * <p>The clock starts at 0, and its unit is yours. Whole numbers, such as ticks, are exact up to 2<sup>53</sup>.
 */
public final class Scheduler {
    private static final double ONCE = 0;

    /** Twice the share by which a float can differ from the number that it stands for. */
    private static final double FLOAT_ERROR = 0x1p-23;

    private static final double MOST_SLACK_IN_SPANS = 0.01;

    private final LongPriorityQueue events = new LongPriorityQueue();
    private final DoubleList periods = new DoubleList();
    private double now;
    private boolean advancing;

    /** Makes a scheduler with no events. */
    public Scheduler() {}

    /** Returns the time. While an event is being handled, it is that event's time. */
    public double now() {
        return now;
    }

    /** Returns the number of events that wait. */
    public int size() {
        return events.size();
    }

    /** Returns the time of the next event, or infinity if none waits. */
    public double nextTime() {
        return events.isEmpty() ? Double.POSITIVE_INFINITY : events.firstPriority();
    }

    /** Schedules an event for a time that has not passed, and returns its ticket, which is never 0. */
    public long at(double time, long event) {
        return schedule(atLeast(now, "time", time), ONCE, event);
    }

    /** Schedules an event for a delay from now, and returns its ticket. */
    public long after(double delay, long event) {
        return at(now + atLeast(0, "delay", delay), event);
    }

    /** Schedules an event for one period from now and for every period after, until its ticket is cancelled. */
    public long every(double period, long event) {
        return schedule(later(atLeast(0, "period", period)), period, event);
    }

    /** Says whether a ticket's event has yet to fire, or repeats. */
    public boolean isPending(long ticket) {
        return events.contains(ticket);
    }

    /** Returns when a pending event fires next. */
    public double time(long ticket) {
        return events.priority(ticket);
    }

    /** Moves an event to a delay from now, and says whether it was pending. If it was not, nothing happens. */
    public boolean reschedule(long ticket, double delay) {
        return events.setPriority(ticket, now + atLeast(0, "delay", delay));
    }

    /** Cancels an event, and says whether it was pending. */
    public boolean cancel(long ticket) {
        return events.remove(ticket);
    }

    /** Cancels every event. The clock stays as it is. */
    public void clear() {
        events.clear();
    }

    /**
     * Moves the clock on, and hands over each event up to and at the new time. The handler may schedule and cancel, and
     * what it schedules within the span fires in this call too. If it throws, the clock stays at that event's time and
     * later events stay pending.
     *
     * <p>Fractions such as 0.1 or {@code 1 / 50f} are rounded, so their sum can fall just short of an event's time. The
     * clock then moves on to that event, by at most a hundredth of the span.
     */
    public void advance(double span, LongConsumer handler) {
        double time = now + atLeast(0, "span", span);
        run(time, span == Math.rint(span) ? 0 : Math.min(time * FLOAT_ERROR, span * MOST_SLACK_IN_SPANS), handler);
    }

    /** Does as {@link #advance}, up to exactly a time that has not passed. */
    public void advanceTo(double time, LongConsumer handler) {
        run(time, 0, handler);
    }

    private void run(double time, double slack, LongConsumer handler) {
        atLeast(now, "time", time);
        if (advancing) {
            throw new IllegalStateException("A handler cannot advance its own scheduler. Schedule an event instead.");
        }
        advancing = true;
        try {
            while (nextTime() <= time + slack) {
                handler.accept(takeNext());
            }
            now = Math.max(now, time);
        } finally {
            advancing = false;
        }
    }

    private long takeNext() {
        now = events.firstPriority();
        long ticket = events.firstTicket();
        double period = periods.get(Handles.index(ticket));
        if (period == ONCE) {
            return events.removeFirst();
        }
        events.setPriority(ticket, later(period));
        return events.get(ticket);
    }

    private long schedule(double time, double period, long event) {
        long ticket = events.add(event, time);
        periods.resize(Math.max(periods.size(), Handles.index(ticket) + 1), ONCE);
        periods.set(Handles.index(ticket), period);
        return ticket;
    }

    private double later(double period) {
        if (now + period == now) {
            throw new IllegalArgumentException(
                    "The period " + period + " is too short to move the clock on from " + now + ". Use a longer one.");
        }
        return now + period;
    }

    private static double atLeast(double least, String name, double value) {
        if (!Double.isFinite(value) || value < least) {
            throw new IllegalArgumentException(
                    "The " + name + " must be finite and at least " + least + ", but is " + value + ".");
        }
        return value;
    }
}
