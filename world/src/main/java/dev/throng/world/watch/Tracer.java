package dev.throng.world.watch;

import dev.throng.world.World;

/** Hears how ticks spend their time, as {@link System#nanoTime} tells it. It must not throw. */
public interface Tracer {
    /** What a stretch of time went on. */
    enum Work {
        /** A piece of the named system. */
        SYSTEM,
        /** Timers, syncs and indexes, before the named system could start. */
        UPKEEP,
        /** The commands of the named phase. */
        COMMANDS,
        /** The fence, up to the questions that it answers. */
        FENCE
    }

    /** A tick is about to start. The world can be read. */
    void tickStarts(World world);

    /** A worker has done something. Each worker calls this on its own thread; the world's is worker 0. */
    void worked(Work work, String name, int worker, long start, long end);

    /** The tick has made its revision. The world can be read. A tick that fails does not get here. */
    void tickEnds(World world);
}
