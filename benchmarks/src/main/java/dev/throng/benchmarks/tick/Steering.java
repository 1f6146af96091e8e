package dev.throng.benchmarks.tick;

import dev.throng.world.Each;

/** A system of more than 325 bytes of bytecode, which is too large for the JIT to inline into its loop. */
final class Steering {
    /** The same entity as an object, with the same method. */
    static final class Boid {
        float x;
        float y;
        float vx;
        float vy;

        void steer() {
            float ax = pull(x, 100) + pull(x, 900) + pull(x, 1700) + pull(x, 2500) + pull(x, 3300) + pull(x, 3900);
            float ay = pull(y, 300) + pull(y, 1100) + pull(y, 1900) + pull(y, 2700) + pull(y, 3500) + pull(y, 3700);
            float bx = pull(y, 200) - pull(y, 1000) + pull(y, 1800) - pull(y, 2600) + pull(y, 3400) - pull(y, 3800);
            float by = pull(x, 400) - pull(x, 1200) + pull(x, 2000) - pull(x, 2800) + pull(x, 3600) - pull(x, 4000);
            float swirl = pull(x, 600) - pull(y, 1400) + pull(x, 2200) - pull(y, 3000) + pull(x, 3100) - pull(y, 3200);
            vx = 0.5f * vx + ax + bx + swirl;
            vy = 0.5f * vy + ay + by - swirl;
            x += vx;
            y += vy;
        }
    }

    private static float pull(float at, float well) {
        return (well - at) * 1e-6f;
    }

    @Each
    void steer(Position_.Ref p, Velocity_.Ref v) {
        float ax = pull(p.x(), 100)
                + pull(p.x(), 900)
                + pull(p.x(), 1700)
                + pull(p.x(), 2500)
                + pull(p.x(), 3300)
                + pull(p.x(), 3900);
        float ay = pull(p.y(), 300)
                + pull(p.y(), 1100)
                + pull(p.y(), 1900)
                + pull(p.y(), 2700)
                + pull(p.y(), 3500)
                + pull(p.y(), 3700);
        float bx = pull(p.y(), 200)
                - pull(p.y(), 1000)
                + pull(p.y(), 1800)
                - pull(p.y(), 2600)
                + pull(p.y(), 3400)
                - pull(p.y(), 3800);
        float by = pull(p.x(), 400)
                - pull(p.x(), 1200)
                + pull(p.x(), 2000)
                - pull(p.x(), 2800)
                + pull(p.x(), 3600)
                - pull(p.x(), 4000);
        float swirl = pull(p.x(), 600)
                - pull(p.y(), 1400)
                + pull(p.x(), 2200)
                - pull(p.y(), 3000)
                + pull(p.x(), 3100)
                - pull(p.y(), 3200);
        v.set(0.5f * v.x() + ax + bx + swirl, 0.5f * v.y() + ay + by - swirl);
        p.set(p.x() + v.x(), p.y() + v.y());
    }
}
