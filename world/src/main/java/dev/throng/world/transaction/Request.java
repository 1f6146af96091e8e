package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.world.Outcome;
import dev.throng.world.World;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something from outside that waits for a fence, and the way to tell its sender. */
abstract class Request<T> {
    private static final ThreadLocal<Boolean> TELLING = ThreadLocal.withInitial(() -> false);

    final CompletableFuture<T> future = new CompletableFuture<>();

    /** Says whether the caller is code that was chained to a result, which would wait for itself if it blocked. */
    static boolean isTelling() {
        return TELLING.get();
    }

    final void tell(T result) {
        telling(() -> future.complete(result));
    }

    final void refuse(Throwable cause) {
        telling(() -> future.completeExceptionally(cause));
    }

    private static void telling(Runnable completion) {
        boolean before = TELLING.get();
        TELLING.set(true);
        try {
            completion.run();
        } finally {
            TELLING.set(before);
        }
    }

    /** A question, which changes nothing. */
    static final class Reading<T> extends Request<T> {
        private final Function<World, T> question;

        Reading(Function<World, T> question) {
            this.question = requireNonNull(question, "question");
        }

        void answer(World world) {
            try {
                tell(question.apply(world));
            } catch (RuntimeException | Error e) {
                refuse(e);
            }
        }
    }

    /** An action or a transaction. */
    static final class Writing extends Request<Outcome> {
        final PendingEdit proposal;
        long revision;

        /** Set once it has been applied. */
        @Nullable
        Spawns spawns;

        /** How it ended and why, if it was not applied and did not throw. */
        Outcome.@Nullable Status unapplied;

        String reason = "";

        @Nullable
        Throwable refusal;

        Writing(PendingEdit proposal) {
            this.proposal = proposal;
        }

        void end(Outcome.Status status, String reason) {
            tell(new Result(status, revision, reason, spawns));
        }
    }

    private record Result(
            Status status,
            long revision,
            String reason,
            @Nullable Spawns spawns) implements Outcome {
        @Override
        public long entity(long provisional) {
            if (spawns == null) {
                throw new IllegalStateException("Nothing was spawned. " + reason);
            }
            return spawns.resolve(provisional);
        }

        @Override
        public String toString() {
            return (status + " at revision " + revision + ". " + reason).strip();
        }
    }
}
