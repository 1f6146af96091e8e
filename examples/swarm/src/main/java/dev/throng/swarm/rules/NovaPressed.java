package dev.throng.swarm.rules;

import dev.throng.world.Event;

/** The player wants a nova. */
@Event
public record NovaPressed() {}
