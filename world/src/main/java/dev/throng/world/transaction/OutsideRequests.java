package dev.throng.world.transaction;

import dev.throng.world.Outcome;
import dev.throng.world.SaveException;
import dev.throng.world.TickFailedException;
import dev.throng.world.Transaction;
import dev.throng.world.World;
import dev.throng.world.worker.Workers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ways into a world from any thread. */
public final class OutsideRequests implements OpenTransaction.Committer {
    /** What the holder of a turn can have the world do between ticks. */
    public interface Host {
        /** Throws unless a fence can run now. The world stays usable. */
        void checkFence();

        /** Runs a fence that retunes nothing. */
        void quietFence();

        /** Answers the waiting reads. */
        void answerReadings();

        boolean isOpen();
    }

    private final Fence fence;
    private final TickLock tickLock;
    private final Host host;

    public OutsideRequests(Fence fence, TickLock tickLock, Host host) {
        this.fence = fence;
        this.tickLock = tickLock;
        this.host = host;
    }

    public long revision() {
        return fence.versions.revision();
    }

    public Transaction begin() {
        if (tickLock.takeIfOwner()) {
            try {
                if (host.isOpen() && fence.hasNews()) {
                    host.checkFence();
                    host.quietFence();
                }
            } finally {
                tickLock.end();
            }
        }
        return OpenTransaction.begin(fence.versions, this);
    }

    public <T> CompletableFuture<T> read(Function<World, T> question) {
        return enter(new Request.Reading<>(question));
    }

    @Override
    public CompletableFuture<Outcome> submit(PendingEdit proposal) {
        return enter(new Request.Writing(proposal));
    }

    private <T> CompletableFuture<T> enter(Request<T> request) {
        fence.pendingRequests.add(request);
        return request.future;
    }

    @Override
    public Outcome perform(PendingEdit proposal) {
        requireFreeToWait("a commit");
        return join(tickLock.takeIfOwner() ? runInline(proposal) : submit(proposal));
    }

    private void requireFreeToWait(String what) {
        if (tickLock.isInside() || Request.isTelling()) {
            throw new IllegalStateException(
                    "A system, action or callback cannot wait for " + what + ": the fence would "
                            + "wait for it in turn. Use Commands.submit in a system, and submit or commitAsync elsewhere.");
        }
    }

    @Override
    public <T> T ask(Function<LiveSource, T> question) {
        requireFreeToWait("a transaction to read what is not VERSIONED");
        if (!tickLock.takeIfOwner()) {
            return join(read(world -> question.apply(fence.live)));
        }
        try {
            fence.live.guard.toRead();
            return question.apply(fence.live);
        } finally {
            tickLock.end();
        }
    }

    @Override
    public void askIfOwner(Consumer<LiveSource> question) {
        if (tickLock.takeIfOwner()) {
            try {
                if (host.isOpen()) {
                    question.accept(fence.live);
                }
            } finally {
                tickLock.end();
            }
        }
    }

    private CompletableFuture<Outcome> runInline(PendingEdit proposal) {
        try {
            host.checkFence();
            CompletableFuture<Outcome> result = submit(proposal);
            try {
                host.quietFence();
            } catch (TickFailedException e) {
                // A failed save has ended the edit as unknown, which tells the caller more.
                if (!(e.getCause() instanceof SaveException)) {
                    throw e;
                }
            }
            return result;
        } finally {
            tickLock.end();
        }
    }

    private static <T> T join(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            Workers.rethrow(e.getCause());
            throw e;
        }
    }

    /** Serves requests as they come, until the time is up or the thread is interrupted. The caller holds the turn. */
    public void idle(Duration duration) {
        long deadline = System.nanoTime() + Math.min(TimeUnit.NANOSECONDS.convert(duration), Long.MAX_VALUE / 2);
        try {
            do {
                if (fence.pendingRequests.await(deadline) && fence.pendingRequests.hasWritings()) {
                    host.quietFence();
                } else {
                    host.answerReadings();
                }
            } while (deadline - System.nanoTime() > 0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
