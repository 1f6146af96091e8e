package game;

import dev.throng.world.Each;
import dev.throng.world.Time;

/** The compiler writes Herd_, Position_ and Velocity_. An IDE finds them after the first build. */
final class Herd {
    @Each(parallel = true)
    void move(Position_.Ref p, Velocity_.View v, Time time) {
        p.set(p.x() + v.x() * time.step(), p.y() + v.y() * time.step());
    }
}
