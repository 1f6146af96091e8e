package dev.throng.game.arena;

import dev.throng.world.Component;

@Component
public record Soldier(int team, int health, float threat) {}
