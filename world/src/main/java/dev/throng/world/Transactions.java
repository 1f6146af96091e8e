package dev.throng.world;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The part of a {@link World} that any thread may use. What is submitted waits for the next fence: the end of a tick,
 * or for a paused world {@link World#flush} or {@link World#idle}.
 *
 * <p>At most 100,000 actions, transactions and reads can wait. One more is a {@link RejectedExecutionException}. A
 * world that is closed, or whose tick has failed, refuses them with an {@link IllegalStateException}.
 */
public interface Transactions {
    /**
     * Has an action run at the next fence. The result comes once that is durable, or is what the action threw. What is
     * chained to it must not block. A system uses {@link Commands#submit}, which is reproducible.
     */
    CompletableFuture<Outcome> submit(Action action);

    /** As {@link #submit}, but it waits as {@link Transaction#commit} does, and throws what the action threw. */
    Outcome perform(Action action);

    /** Asks a question after the next fence, on the world's thread. It changes nothing and forces no save. */
    <T> CompletableFuture<T> read(Function<World, T> question);

    /** Begins a transaction on the last revision. Between ticks on the world's own thread, it sees every write so far. */
    Transaction begin();

    /** Runs the work in a transaction and commits it, again after each conflict. It returns the last outcome. */
    default Outcome transact(int attempts, Consumer<Edit> work) {
        if (attempts < 1) {
            throw new IllegalArgumentException("A transaction needs at least one attempt, not " + attempts + ".");
        }
        for (int attempt = 1; ; attempt++) {
            try (Transaction transaction = begin()) {
                work.accept(transaction);
                Outcome outcome = transaction.commit();
                if (outcome.status() != Outcome.Status.CONFLICTED || attempt == attempts) {
                    return outcome;
                }
            }
        }
    }

    /** Returns the number of the last fence. It only grows, even across a restore or a restart. */
    long revision();

    /** Returns the last revision that will survive a crash, or -1 if the world has no store. */
    long durableRevision();

    /** Returns the tick of {@link #durableRevision}, or -1 if the world has no store. */
    long durableTick();
}
