package dev.throng.world.watch;

import dev.throng.world.FixedStep;
import dev.throng.world.World;
import java.time.Duration;

/**
 * Pauses a world, steps it and changes its speed, from any thread. It decides only when ticks run, never what they
 * compute: a call of {@link World#tick} waits, and a {@link FixedStep} counts time differently.
 */
public final class Pace {
    private static final long GLANCE_NANOS = 5_000_000;

    private volatile boolean altered;
    private boolean paused;
    private int steps;
    private double speed = 1;

    // Written only by the world's own thread.
    private volatile boolean clocked;
    private boolean admitted;
    private long lastStart = System.nanoTime();

    /** Makes a pace that alters nothing. */
    public Pace() {}

    /** Pauses or resumes, and sets the speed, which is 1 unless altered. */
    public synchronized void set(boolean paused, double speed) {
        this.paused = paused;
        this.speed = speed;
        steps = 0;
        altered = paused || speed != 1;
    }

    /** Pauses after one more tick. */
    public synchronized void step() {
        paused = true;
        altered = true;
        steps++;
    }

    /** Says whether it is paused. */
    public synchronized boolean isPaused() {
        return paused;
    }

    /** Returns the speed. */
    public synchronized double speed() {
        return speed;
    }

    /** Says whether it is paused or has another speed than 1. */
    public boolean isAltered() {
        return altered;
    }

    /** Says whether the last tick came from a {@link FixedStep}. No other loop can be sped up. */
    public boolean isClocked() {
        return clocked;
    }

    /** Says whether a loop that keeps its own time may tick now. If so, that tick will not wait. */
    public boolean admit() {
        admitted = !altered || takeTurn();
        return admitted;
    }

    private synchronized boolean takeTurn() {
        if (paused && steps > 0) {
            steps--;
            return true;
        }
        return !paused;
    }

    /** Idles the world until a tick of this step may start, or the thread is interrupted. */
    public void await(World world, float step) {
        if (clocked != admitted) {
            clocked = admitted;
        }
        if (admitted || !altered) {
            admitted = false;
            return;
        }
        for (long left = nanosToWait(step);
                (left > 0 || !takeTurn()) && !Thread.currentThread().isInterrupted();
                left = nanosToWait(step)) {
            world.idle(Duration.ofNanos(left > 0 ? Math.min(left, GLANCE_NANOS) : GLANCE_NANOS));
        }
        lastStart = System.nanoTime();
    }

    private synchronized long nanosToWait(float step) {
        return paused || speed >= 1 ? 0 : (long) (step * 1e9 / speed) - (System.nanoTime() - lastStart);
    }
}
