package dev.throng.game.collision;

import dev.throng.world.Entity;
import dev.throng.world.Event;

/** Two bodies no longer touch, for whatever reason: either may be dead. The fields are as they were last reported. */
@Event(name = "game.ContactEnded")
public record ContactEnded(@Entity long first, @Entity long second, boolean trigger) {}
