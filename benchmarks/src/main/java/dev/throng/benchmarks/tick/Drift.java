package dev.throng.benchmarks.tick;

import dev.throng.world.Each;

/** The plainest system. */
final class Drift {
    @Each(parallel = true)
    void move(Position_.Ref p, Velocity_.View v) {
        p.set(p.x() + v.x(), p.y() + v.y());
    }
}
