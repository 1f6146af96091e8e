package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** In tiles a second. */
@Component
public record Velocity(float x, float y) {}
