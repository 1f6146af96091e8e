package dev.throng.cli;

import dev.throng.world.FixedStep;
import dev.throng.world.World;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Runs a world by the clock, under an explorer that can pause it or change its speed. */
final class RealTimeLoop {
    private static final int CATCH_UP_TICKS = 2;
    private static final int SLICES_A_FRAME = 16;

    private final World world;
    private final float step;
    private final FixedStep loop;
    private long due = System.nanoTime();

    RealTimeLoop(World world, float step) {
        this.world = world;
        this.step = step;
        loop = new FixedStep(world, step, 1);
    }

    /** Runs a frame's ticks and counts them. It goes in slices, so that even at the highest speed it stops just when told. */
    int advanceWhile(BooleanSupplier goesOn) {
        int ran = 0;
        for (int slice = 0; slice < SLICES_A_FRAME && goesOn.getAsBoolean(); slice++) {
            ran += loop.advance(step / SLICES_A_FRAME);
        }
        return ran;
    }

    void awaitNextFrame() {
        long stepNanos = (long) (step * 1e9);
        due = Math.max(due + stepNanos, System.nanoTime() - CATCH_UP_TICKS * stepNanos);
        world.idle(Duration.ofNanos(Math.max(0, due - System.nanoTime())));
    }
}
