package dev.throng.benchmarks.tick;

import dev.throng.world.Component;
import dev.throng.world.Storage;

/** One in a hundred looks around, and notes the sum of the entity indexes that it saw. */
@Component(storage = Storage.SPARSE)
record Scout(int seen) {}
