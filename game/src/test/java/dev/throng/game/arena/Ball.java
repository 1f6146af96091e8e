package dev.throng.game.arena;

import dev.throng.world.Component;

@Component
public record Ball(float radius, long layers) {}
