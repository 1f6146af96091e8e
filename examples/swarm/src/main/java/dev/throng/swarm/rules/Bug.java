package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** One of the swarm. */
@Component
public record Bug() {}
