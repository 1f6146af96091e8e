package dev.throng.world.save;

import dev.throng.world.World;

/** Tells a world's inputs from what it computes. The world can be read, but not changed, during each call. */
public interface InputRecorder extends AutoCloseable {
    /** A tick is about to start. The changes since {@link #afterSystems} all came from outside. */
    void beforeTick(Changes changes, float step);

    /** The tick's own work is done, and nothing from outside has been applied yet. */
    void afterSystems(Changes changes, World world);

    /** The world is closing. */
    @Override
    void close();
}
