package dev.throng.world;

import java.util.concurrent.CompletableFuture;

/**
 * An edit that reads one revision of the {@link Saving#VERSIONED} components, on any thread and without locks. It commits
 * only if what it read and wrote is still as it saw it, so transactions behave as if they ran one after another.
 *
 * <p>Anything else that it reads, such as a plain component or a parent, it asks the world for: on another thread, that waits
 * for the next fence. What it writes without reading conflicts with any newer write, a system's too, unless it calls {@link
 * #allowOverwrite}.
 */
public interface Transaction extends Edit, AutoCloseable {
    /** Returns the revision that it reads. */
    long revision();

    /**
     * Ends the transaction at the next fence, and waits until that is durable. Between ticks on the world's own thread,
     * it runs the fence itself.
     *
     * @throws IllegalStateException inside a system or an action; or if the world refused the changes, as for a unique
     *     value that is taken, a full world or a closed one. Nothing was applied then.
     */
    Outcome commit();

    /** As {@link #commit}, without waiting. What is chained to the result must not block: it may run on the log's thread. */
    CompletableFuture<Outcome> commitAsync();

    /** Lets go of the snapshot. Unless it was committed, what it staged is dropped. */
    @Override
    void close();
}
