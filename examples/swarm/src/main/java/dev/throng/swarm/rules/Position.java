package dev.throng.swarm.rules;

import dev.throng.world.Component;

/** In tiles, with y pointing up. */
@Component(interpolated = true)
public record Position(float x, float y) {}
