package dev.throng.swarm.rules;

import dev.throng.world.Entity;
import dev.throng.world.Singleton;

/**
 * How the game stands.
 *
 * @param gems those gathered towards the next level
 * @param seconds how long the hero has lasted
 */
@Singleton
public record Progress(
        Stage stage, @Entity long hero, int kills, int level, int gems, int novas, int waves, float seconds) {
    /** Whether the game is over. */
    public enum Stage {
        PLAYING,
        WON,
        LOST
    }

    /** Returns the gems that lead from a level to the next. */
    public static int gemsToLeave(int level) {
        return 6 + 3 * level * level;
    }
}
