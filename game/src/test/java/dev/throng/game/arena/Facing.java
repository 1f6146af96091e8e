package dev.throng.game.arena;

import dev.throng.world.Component;

@Component
public record Facing(float x, float y, float z, float angle) {}
