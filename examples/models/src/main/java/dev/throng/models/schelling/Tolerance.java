package dev.throng.models.schelling;

import dev.throng.world.Singleton;

/** A resident wants at least {@code minimum} of their own group within {@code radius} cells. */
@Singleton
public record Tolerance(int radius, int minimum) {}
