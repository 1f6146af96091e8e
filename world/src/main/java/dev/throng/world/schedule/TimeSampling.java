package dev.throng.world.schedule;

/**
 * Says when systems are timed: in every tick, unless ticks are so short that reading the clock would take more than a
 * fiftieth of them. Ticks earn credit by their length, so a long one has many of the next timed. No result depends on it.
 */
final class TimeSampling {
    /** The length of ticks that pays for timing one system once. */
    private static final long NANOS_A_TIMING = 2_500;

    /** The most timed ticks that can be paid for in advance, as the first ones are. */
    private static final int TICKS_IN_CREDIT = 256;

    private long debt;
    private long start;

    /** Says whether this tick is to be timed. */
    boolean startTick(long now, int systems) {
        start = now;
        boolean timed = debt <= (TICKS_IN_CREDIT - 1) * NANOS_A_TIMING * systems;
        debt += timed ? NANOS_A_TIMING * systems : 0;
        return timed;
    }

    void endTick(long now) {
        debt = Math.max(0, debt - (now - start));
    }
}
