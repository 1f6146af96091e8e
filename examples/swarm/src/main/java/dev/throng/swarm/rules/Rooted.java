package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** Never moves, so the space files it apart. */
@Component
public record Rooted() {}
