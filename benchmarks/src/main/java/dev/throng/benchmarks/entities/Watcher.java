package dev.throng.benchmarks.entities;

import dev.throng.world.Changed;
import dev.throng.world.Each;

/** Counts the changes of position that it is shown. */
final class Watcher {
    long changes;

    @Each
    @Changed(Position.class)
    void count() {
        changes++;
    }
}
