package dev.throng.benchmarks.entities;

import dev.throng.world.Component;

@Component
record Frozen() {}
