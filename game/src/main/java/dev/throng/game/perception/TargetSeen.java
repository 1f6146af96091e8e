package dev.throng.game.perception;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/**
 * An agent sees a target that it did not see at its look before.
 *
 * @param x of the target's centre
 */
@Event(name = "game.TargetSeen")
public record TargetSeen(@Entity long agent, @Entity long target, double x, double y, double z) {}
