package dev.throng.world;

import java.util.concurrent.CompletableFuture;

/**
 * An edit that reads one revision of the {@link Saving#VERSIONED} components, on any thread and without locks. It commits
 * only if what it read and wrote is still as it saw it, so transactions behave as if they ran one after another.
 *
 * <p>A write to a component that is not versioned conflicts with another action's or transaction's write to it, and with
 * the entity's death. It overwrites what systems have written, unless the component is {@link Component#staged}, and so
 * has no other writers.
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
