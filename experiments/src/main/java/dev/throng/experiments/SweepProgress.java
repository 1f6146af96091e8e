package dev.throng.experiments;

import java.time.Duration;

/**
 * How far a {@link Sweep} has come.
 *
 * @param runs the number of runs in its grid
 * @param resumed those that the file held already
 * @param succeeded those that have succeeded since
 * @param failed those that have failed since
 * @param elapsed the time since it started or resumed
 */
public record SweepProgress(int runs, int resumed, int succeeded, int failed, Duration elapsed) {
    /** Returns the number of runs that have not ended. */
    public int left() {
        return runs - resumed - succeeded - failed;
    }

    /** Returns the time that those would take at the pace so far, or zero before any run has ended. */
    public Duration remaining() {
        return succeeded + failed == 0
                ? Duration.ZERO
                : elapsed.multipliedBy(left()).dividedBy(succeeded + failed);
    }

    @Override
    public String toString() {
        return (runs - left()) + " of " + runs + " runs"
                + (resumed > 0 ? ", " + resumed + " from before" : "")
                + (failed > 0 ? ", " + failed + " failed" : "")
                + (left() > 0 && succeeded + failed > 0
                        ? ", about " + (remaining().toSeconds() + 1) + " s left"
                        : "");
    }
}
