package dev.throng.game.arena;

import dev.throng.world.Component;

@Component
public record Box(float halfX, float halfY, float halfZ) {}
