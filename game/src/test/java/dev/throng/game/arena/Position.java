package dev.throng.game.arena;

import dev.throng.world.Component;

@Component
public record Position(float x, float y, float z) {}
