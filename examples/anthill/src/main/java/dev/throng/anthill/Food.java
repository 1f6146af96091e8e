package dev.throng.anthill;

import dev.throng.world.Component;

/** A pile of crumbs, and the number of the territory that it lies in. */
@Component
public record Food(int crumbs, int territory) {}
