package dev.throng.benchmarks.tick;

import dev.throng.world.Component;

@Component
record Position(float x, float y) {}
