package dev.throng.benchmarks.tick;

import dev.throng.collections.Handles;
import dev.throng.spatial.Hits;
import dev.throng.spatial.Pairs;
import dev.throng.world.Each;
import dev.throng.world.Space;

/** The systems of the tick, as a user would write them. */
final class Swarm {
    static final float HALF_SIZE = 2;
    static final float SIGHT = 32;
    static final int BOXES_A_SCOUT = 100;

    private final float side;

    Swarm(float side) {
        this.side = side;
    }

    /** Returns a coordinate of a world whose edges meet. */
    static float wrap(float value, float side) {
        return value < 0 ? value + side : value >= side ? value - side : value;
    }

    @Each(parallel = true)
    void move(Position_.Ref p, Velocity_.View v) {
        p.set(wrap(p.x() + v.x(), side), wrap(p.y() + v.y(), side));
    }

    @Each(parallel = true, phase = "late")
    void touch(Umpire_.Ref umpire, Space space, Pairs pairs) {
        space.pairs(pairs);
        long sum = 0;
        for (int i = 0; i < pairs.size(); i++) {
            sum += (long) Handles.index(pairs.firstEntity(i)) * Handles.index(pairs.secondEntity(i));
        }
        umpire.setTouching(sum);
    }

    @Each(parallel = true)
    void look(Position_.View p, Scout_.Ref scout, Space space, Hits hits) {
        space.circle(p.x(), p.y(), SIGHT, hits);
        int seen = 0;
        for (int i = 0; i < hits.size(); i++) {
            seen += Handles.index(hits.entity(i));
        }
        scout.setSeen(seen);
    }
}
