package dev.throng.game.collision;

import dev.throng.world.Singleton;

/**
 * What the bits of a world's colliders mean.
 *
 * @param lines the layers' names from bit 0 up, a line each
 */
@Singleton(name = "game.LayerNames")
record LayerNames(String lines) {}
