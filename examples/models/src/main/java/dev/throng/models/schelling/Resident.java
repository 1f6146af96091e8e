package dev.throng.models.schelling;

import dev.throng.world.Component;

/** Someone of group 0 or 1, and where they live. */
@Component
public record Resident(int x, int y, int group) {}
