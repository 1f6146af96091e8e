package dev.throng.anthill;

import dev.throng.world.Singleton;

/** What has happened in the colony so far. */
@Singleton
public record Tally(long delivered, long born, long diedOld, long eaten) {}
