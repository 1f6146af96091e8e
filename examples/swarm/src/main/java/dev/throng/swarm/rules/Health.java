package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** At 0, its entity dies. */
@Component
public record Health(float points) {}
