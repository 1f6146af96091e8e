package dev.throng.swarm.rules;

import dev.throng.world.Component;
import dev.throng.world.Entity;

/** Where the hero points, and the target that the player picked. */
@Component
public record Gun(
        float directionX, float directionY, @Entity long target) {}
