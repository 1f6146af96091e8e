package dev.throng.benchmarks.tick;

import dev.throng.world.Component;

/** Each realm has one, which notes the sum of the products of the indexes of each pair that touches there. */
@Component
record Umpire(long touching) {}
