package dev.throng.models.flocking;

import dev.throng.world.Component;

/** Where a bird is, and its heading as a unit vector. */
@Component
public record Bird(double x, double y, double vx, double vy) {}
