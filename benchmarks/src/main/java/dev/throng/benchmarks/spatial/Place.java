package dev.throng.benchmarks.spatial;

import dev.throng.world.Component;

@Component
record Place(float x, float y) {}
