package dev.throng.benchmarks.tick;

import dev.throng.world.Component;

@Component
record Velocity(float x, float y) {}
