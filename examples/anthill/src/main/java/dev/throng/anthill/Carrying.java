package dev.throng.anthill;

import dev.throng.world.Component;

/** Marks an ant that has a crumb. A tag is one bit, so picking one up moves nothing. */
@Component
public record Carrying() {}
