package dev.throng.world.transaction;

import dev.throng.world.Outcome;
import dev.throng.world.Transaction;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** A draft over a snapshot. */
public final class OpenTransaction extends EditDraft implements Transaction {
    /** The way to the fence. */
    public interface Committer {
        CompletableFuture<Outcome> submit(PendingEdit proposal);

        Outcome perform(PendingEdit proposal);

        /** Has the world's thread answer a question, and waits for that. */
        <T> T ask(Function<LiveSource, T> question);

        /** Runs a question only if the caller is the world's own thread, between ticks. */
        void askIfOwner(Consumer<LiveSource> question);
    }

    private final Committer committer;
    private final long revision;

    public static Transaction begin(Versions versions, Committer committer) {
        versions.expectTransactions();
        long revision = versions.revision();
        Versions.Published snapshot = versions.published();
        return new OpenTransaction(snapshot, Math.max(revision, snapshot.since()), committer);
    }

    private OpenTransaction(Versions.Published snapshot, long revision, Committer committer) {
        super(new SnapshotSource(snapshot, revision, committer));
        this.revision = revision;
        this.committer = committer;
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public Outcome commit() {
        return committer.perform(propose());
    }

    @Override
    public CompletableFuture<Outcome> commitAsync() {
        return committer.submit(propose());
    }

    private PendingEdit propose() {
        PendingEdit proposal = new PendingEdit(this, (SnapshotSource) source());
        end();
        return proposal;
    }

    @Override
    public void close() {
        end();
    }
}
