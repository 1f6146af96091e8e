package dev.throng.world.transaction;

import dev.throng.world.Outcome;
import dev.throng.world.SaveException;
import dev.throng.world.save.Journal;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** How far a world is durable, and the applied edits whose senders wait for that. */
final class DurabilityWaiters implements Journal.Listener {
    private final ArrayDeque<Request.Writing> waiting = new ArrayDeque<>();
    volatile long revision = -1;
    volatile long tick = -1;

    synchronized void expect(Request.Writing request) {
        waiting.add(request);
    }

    private synchronized Request.@Nullable Writing next(long upTo) {
        return !waiting.isEmpty() && waiting.getFirst().revision <= upTo ? waiting.removeFirst() : null;
    }

    @Override
    public void durable(long revision, long tick) {
        this.tick = tick;
        this.revision = revision;
        end(revision, Outcome.Status.COMMITTED, "");
    }

    @Override
    public void failed(SaveException cause) {
        end(Long.MAX_VALUE, Outcome.Status.UNKNOWN, String.valueOf(cause.getMessage()));
    }

    void end(long upTo, Outcome.Status status, String reason) {
        for (Request.Writing request = next(upTo); request != null; request = next(upTo)) {
            request.end(status, reason);
        }
    }
}
