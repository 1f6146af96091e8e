package dev.throng.swarm.rules;

import dev.throng.world.Singleton;

/** What a game began from. The {@link Cave} is not in the world, and is made again from the seed. */
@Singleton
public record Setup(long seed, int bugs) {
    /** The most bugs that a game can have. */
    public static final int MOST_BUGS = 200_000;
}
