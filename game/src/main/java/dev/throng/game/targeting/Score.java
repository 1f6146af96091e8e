package dev.throng.game.targeting;

/** The user's own measure of a target, for {@link Preference#BEST_SCORE}. It runs on any worker, and must only read. */
@FunctionalInterface
public interface Score {
    /** The score that rules a candidate out, as NaN does too. */
    double NEVER = Double.NEGATIVE_INFINITY;

    /**
     * Returns how much an agent wants a candidate.
     *
     * @param distance from the agent's centre to the candidate's shape
     */
    double of(long agent, long candidate, double distance);
}
