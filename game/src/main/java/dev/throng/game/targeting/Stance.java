package dev.throng.game.targeting;

/** How two factions stand to each other. */
public enum Stance {
    /** At war. */
    HOSTILE,
    /** Neither at war nor allied. An entity without a faction is this to all. */
    NEUTRAL,
    /** The same, or allied. */
    FRIENDLY
}
