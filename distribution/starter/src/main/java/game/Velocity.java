package game;

import dev.throng.world.Component;

@Component
record Velocity(float x, float y) {}
