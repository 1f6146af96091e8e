package dev.throng.world;

/** A world's clock. It stands still during a tick. */
public interface Time {
    /**
     * Returns the seconds that the current or last tick stands for. A system with {@code every} or {@code slices} gets
     * that times both: the time between two visits to one entity.
     */
    float step();

    /** Returns the same as {@link #step}. */
    float interval();

    /** Returns the number of the current or last tick. The first is 1. */
    long tick();

    /** Returns the sum of all steps, the current one included. A step of {@code 1 / 50f} counts as exactly a fiftieth. */
    double seconds();

    /** Returns, while drawing, how far to go from start-of-tick values (0) to current ones (1). Otherwise 1. */
    float blend();

    /**
     * Returns the seconds until a timer next fires: 0 if it has fired for the last time or was destroyed, and infinity while
     * the command that starts it waits. For a timer that counts ticks, it takes the steps to be as long as the last; before
     * the first, or after one of 0 seconds, it gives infinity.
     */
    double secondsLeft(long timer);

    /** As {@link #secondsLeft}, in ticks: 1 if it fires in the next, and {@link Long#MAX_VALUE} in place of infinity. */
    long ticksLeft(long timer);
}
