package dev.throng.game.targeting;

/** Which candidate a {@link Targeter} takes. Ties go to the nearer, and then to the lower entity index. */
public enum Preference {
    /** The one whose shape is nearest. */
    NEAREST,
    /** The one with the least of the field given to {@link Targeting#weakness}. */
    WEAKEST,
    /** The one with the most of the field given to {@link Targeting#danger}. */
    MOST_DANGEROUS,
    /** The one with the highest {@link Score}. */
    BEST_SCORE
}
