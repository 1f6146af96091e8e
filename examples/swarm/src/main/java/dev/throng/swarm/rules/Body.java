package dev.throng.swarm.rules;

import dev.throng.world.Component;

/**
 * What an entity is, and how it lies in the space.
 *
 * @param layers its bits of {@link Layers}
 * @param height 0 on the floor, 1 standing and 2 in the air: the order of drawing
 */
@Component
public record Body(Kind kind, float radius, int layers, int height) {}
