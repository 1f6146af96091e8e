package dev.throng.anthill;

import dev.throng.world.Component;

/** A nest, and the crumbs in its larder. Each can be turned into an ant. */
@Component
public record Nest(long larder) {}
