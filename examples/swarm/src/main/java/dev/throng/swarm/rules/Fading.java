package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** Its entity goes when the time is up. */
@Component
public record Fading(float secondsLeft) {}
