package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** Does the hero good. */
@Component
public record Pickup() {}
