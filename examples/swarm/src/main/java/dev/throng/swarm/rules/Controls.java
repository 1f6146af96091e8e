package dev.throng.swarm.rules;

import dev.throng.world.Singleton;

/**
 * What the player is holding down.
 *
 * @param aimX with {@code aimY}, the way to shoot, or zero to leave that to the hero
 */
@Singleton
public record Controls(float moveX, float moveY, float aimX, float aimY) {}
