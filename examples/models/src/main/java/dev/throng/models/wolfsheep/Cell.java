package dev.throng.models.wolfsheep;

import dev.throng.world.Component;

/** Where an animal is. */
@Component
public record Cell(int x, int y) {}
