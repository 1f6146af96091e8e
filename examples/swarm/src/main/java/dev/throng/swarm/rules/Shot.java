package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** A bullet. It spends its power on what it hits, and flies on while any is left. */
@Component
public record Shot(float power, int targets) {}
