package dev.throng.benchmarks.store;

import dev.throng.world.Component;

@Component
record Velocity(float x, float y) {}
