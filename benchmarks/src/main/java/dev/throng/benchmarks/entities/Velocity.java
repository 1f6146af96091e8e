package dev.throng.benchmarks.entities;

import dev.throng.world.Component;

@Component
record Velocity(float x, float y) {}
