package dev.throng.game.grid;

import dev.throng.world.Component;

/**
 * Makes an entity with a position lift the {@link Fog} around it.
 *
 * @param teams those that it sees for, one bit each
 */
@Component(name = "game.Revealer")
public record Revealer(float range, long teams) {}
