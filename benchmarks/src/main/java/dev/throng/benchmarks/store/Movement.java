package dev.throng.benchmarks.store;

import dev.throng.world.Each;

final class Movement {
    @Each
    void move(Position_.Ref p, Velocity_.View v) {
        p.set(p.x() + v.x(), p.y() + v.y());
    }
}
