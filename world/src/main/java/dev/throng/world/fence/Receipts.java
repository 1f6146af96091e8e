package dev.throng.world.fence;

import dev.throng.world.Outcome;
import dev.throng.world.SaveException;
import dev.throng.world.save.Journal;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** How far a world is durable, and the applied edits whose senders wait for that. */
final class Receipts implements Journal.Listener {
    private final ArrayDeque<Ticket.Writing> waiting = new ArrayDeque<>();
    volatile long revision = -1;
    volatile long tick = -1;

    synchronized void expect(Ticket.Writing ticket) {
        waiting.add(ticket);
    }

    private synchronized Ticket.@Nullable Writing next(long upTo) {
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
        for (Ticket.Writing ticket = next(upTo); ticket != null; ticket = next(upTo)) {
            ticket.end(status, reason);
        }
    }
}
