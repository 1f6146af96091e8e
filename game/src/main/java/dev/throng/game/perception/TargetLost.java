package dev.throng.game.perception;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/**
 * An agent no longer sees a target, which may be dead.
 *
 * @param x of where the target was last seen
 */
@Event(name = "game.TargetLost")
public record TargetLost(@Entity long agent, @Entity long target, double x, double y, double z) {}
