package dev.throng.benchmarks.entities;

import dev.throng.world.Each;
import dev.throng.world.Time;
import dev.throng.world.Without;

final class Movement {
    @Each(parallel = true)
    @Without(Frozen.class)
    void move(Position_.Ref p, Velocity_.View v, Time time) {
        p.set(p.x() + v.x() * time.step(), p.y() + v.y() * time.step());
    }
}
