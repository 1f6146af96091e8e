package dev.throng.swarm.rules;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/** The player has picked a target, or with {@link Entity#NONE} let it go. */
@Event
public record Locked(@Entity long target) {}
