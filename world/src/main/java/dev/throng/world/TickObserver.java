package dev.throng.world;

/**
 * Follows one world from when it opens until it closes, as a collector of data does. During each call it may read the world,
 * but not change it, so it cannot affect what ticks compute. An exception from it fails the tick.
 *
 * @see WorldBuilder#observe
 */
@FunctionalInterface
public interface TickObserver extends AutoCloseable {
    /** A tick is about to start, and the clock still shows the one before. */
    default void beforeTick() {}

    /** A tick is complete, with its actions and transactions. A store has not heard of it yet. */
    void afterTick();

    /**
     * A store is about to be given the ticks so far. What is made durable here is never behind the save. This call must not
     * use the world, since it comes from another thread when the program ends without closing the world.
     */
    default void beforeSave() {}

    /** The world is closing. */
    @Override
    default void close() {}
}
