package dev.throng.world.time;

/** A world's time, and the other counters that later ticks depend on. */
public final class Clock {
    public long tick;
    public double seconds;
    public float step;
    public long seed;
    public long timersStarted;

    // The tick and seconds since which every step has been the same.
    public long steadyTick;
    public double steadySeconds;

    /** The number of the last fence. A restore does not take it back. */
    public long revision;

    /** Not state: set only while drawing. */
    public float blend = 1;

    public void copyFrom(Clock other) {
        tick = other.tick;
        seconds = other.seconds;
        step = other.step;
        seed = other.seed;
        timersStarted = other.timersStarted;
        steadyTick = other.steadyTick;
        steadySeconds = other.steadySeconds;
    }

    /** Starts the next tick. Equal steps are multiplied and not added up, so that rounding errors do not pile up. */
    public void advance(float next) {
        double length = Fractions.meantBy(next);
        if (steadySeconds + (double) (tick - steadyTick) * length != seconds) {
            steadyTick = tick;
            steadySeconds = seconds;
        }
        tick++;
        step = next;
        seconds = steadySeconds + (double) (tick - steadyTick) * length;
    }
}
