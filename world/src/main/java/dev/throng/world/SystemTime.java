package dev.throng.world;

/**
 * How long a system took in its last 256 timed runs, summed over the workers. Every run is timed, unless ticks take under
 * 2.5 µs a system: then only so many are that timing costs about a fiftieth.
 */
public interface SystemTime {
    /** Returns the system's name. */
    String system();

    /** Returns its phase or drawing group. */
    String phase();

    /** Returns how often it has run in all. */
    long runs();

    /** Returns the nanoseconds of its last timed run, or 0. */
    long lastNanos();

    /** Returns the nanoseconds that this share of its runs, from 0 to 1, did not exceed: 0.5 gives the median. */
    long nanosAt(double share);
}
