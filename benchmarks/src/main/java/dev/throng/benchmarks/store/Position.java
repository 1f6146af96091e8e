package dev.throng.benchmarks.store;

import dev.throng.world.Component;

@Component
record Position(float x, float y) {}
