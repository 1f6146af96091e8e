package dev.throng.explorer.subject;

import java.util.function.LongSupplier;

/**
 * Keeps the explorer to a small share of a world's time. Work is paid for afterwards, and the next request waits, on its
 * own thread, until the debt is gone. So a larger world gets fewer frames, and not slower ticks.
 */
public final class TimeBudget {
    /** The time that one nanosecond of work takes to pay off, inside a tick and while the world waits for the next. */
    private static final int PRICE_IN_A_TICK = 40;

    private static final int PRICE_WHILE_IDLE = 4;

    /** How much unused time can be saved up. */
    private static final long SAVINGS_NANOS = 1_000_000_000;

    /** One slow answer, as during a collection, does not silence the page for longer than this. */
    private static final long LONGEST_DEBT_NANOS = 1_000_000_000;

    /** The first answers are slow, since the JIT has not seen their code. So much work is free, once. */
    private static final long WARM_UP_NANOS = 500_000_000;

    private final LongSupplier clock;
    private long paidAt;
    private int price = PRICE_IN_A_TICK;
    private long spentNanos;
    private long freeNanos = WARM_UP_NANOS;

    TimeBudget(LongSupplier clock) {
        this.clock = clock;
        paidAt = clock.getAsLong() - SAVINGS_NANOS;
    }

    /** Pays for time on the world's thread. */
    public synchronized void charge(long nanos, boolean inTick) {
        price = inTick ? PRICE_IN_A_TICK : PRICE_WHILE_IDLE;
        spentNanos += inTick ? nanos : 0;
        owe(nanos);
    }

    /** Pays for time on another thread after the last question, which takes one of the cores from the workers. */
    public synchronized void chargeAside(long nanos) {
        owe(nanos / Runtime.getRuntime().availableProcessors());
    }

    private void owe(long nanos) {
        long free = Math.min(nanos, freeNanos);
        freeNanos -= free;
        long debt = Math.max(debtNanos(), -SAVINGS_NANOS) + (nanos - free) * price;
        paidAt = clock.getAsLong() + Math.min(debt, LONGEST_DEBT_NANOS);
    }

    /** Returns how long until all is paid: 0 or less if it is. */
    public synchronized long debtNanos() {
        return paidAt - clock.getAsLong();
    }

    /** Returns the time taken inside ticks so far. */
    public synchronized long spentNanos() {
        return spentNanos;
    }
}
