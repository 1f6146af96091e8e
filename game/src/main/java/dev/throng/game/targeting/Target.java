package dev.throng.game.targeting;

import dev.throng.world.Component;
import dev.throng.world.Entity;

/**
 * The choice of a {@link Targeter}.
 *
 * @param entity one that was alive and in the agent's realm when targeting ran in this tick, or {@link Entity#NONE}
 */
@Component(name = "game.Target")
public record Target(@Entity long entity) {}
