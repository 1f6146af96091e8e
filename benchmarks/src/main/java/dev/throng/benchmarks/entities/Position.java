package dev.throng.benchmarks.entities;

import dev.throng.world.Component;

@Component
record Position(float x, float y) {}
