package dev.throng.world;

/** A world's clock. It stands still during a tick. */
public interface Time {
    /** Returns the seconds that the current or last tick stands for. */
    float step();

    /** Returns the step times the system's {@code every} and {@code slices}: the time between two visits. */
    float interval();

    /** Returns the number of the current or last tick. The first is 1. */
    long tick();

    /** Returns the sum of all steps, the current one included. */
    double seconds();

    /** Returns, while drawing, how far to go from start-of-tick values (0) to current ones (1). Otherwise 1. */
    float blend();
}
