package dev.throng.world.schedule;

import dev.throng.world.World;
import dev.throng.world.watch.Tracer;
import org.jspecify.annotations.Nullable;

/** Tells a {@link Tracer} of a tick. With none, it does not even read the clock. */
public final class Trace {
    private volatile @Nullable Tracer wanted;

    /** The tracer of the tick that is under way. */
    private @Nullable Tracer tracer;

    private long lapStart;

    public void want(@Nullable Tracer next) {
        wanted = next;
    }

    public void startTick(World world) {
        tracer = wanted;
        if (tracer != null) {
            tracer.tickStarts(world);
            lapStart = System.nanoTime();
        }
    }

    /** Reports what the world's thread has done since the last lap. */
    void lap(Tracer.Work work, String name) {
        if (tracer != null) {
            long start = lapStart;
            lapStart = System.nanoTime();
            tracer.worked(work, name, 0, start, lapStart);
        }
    }

    /** Leaves the time since the last lap unreported. */
    void skip() {
        lapStart = now();
    }

    boolean isOn() {
        return tracer != null;
    }

    long now() {
        return tracer == null ? 0 : System.nanoTime();
    }

    void piece(String system, int worker, long start) {
        if (tracer != null) {
            tracer.worked(Tracer.Work.SYSTEM, system, worker, start, System.nanoTime());
        }
    }

    /** Ends the tick, if this fence is a tick's. */
    public void endFence(World world) {
        if (tracer != null) {
            lap(Tracer.Work.FENCE, "");
            tracer.tickEnds(world);
        }
        stop();
    }

    public void stop() {
        tracer = null;
    }
}
