package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** Hatches bugs. The game is won when none is left. */
@Component
public record Hive() {}
