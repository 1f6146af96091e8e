package dev.throng.anthill;

import dev.throng.world.Component;

/** Where something is. The tile (3, 4) spans from 3 up to 4 and from 4 up to 5. */
@Component
public record Position(float x, float y) {}
