package dev.throng.world;

/** How an {@link Action} or a {@link Transaction} ended. */
public interface Outcome {
    /** The ways of ending. */
    enum Status {
        /** It was applied and, if the world has a store, is durable. */
        COMMITTED,
        /** Something that the transaction depended on had changed, so nothing was applied. Try again. */
        CONFLICTED,
        /** It was applied, but saving failed. Reopen the save to learn whether it is there. */
        UNKNOWN,
        /** It called {@link Edit#discard}, so nothing was applied. */
        DISCARDED
    }

    /** Returns how it ended. */
    Status status();

    /** Says whether the status is {@link Status#COMMITTED}. */
    default boolean isCommitted() {
        return status() == Status.COMMITTED;
    }

    /** Returns the revision that holds the changes, or that was being made when they conflicted. */
    long revision();

    /** Returns why it was not committed, or "" after a commit. */
    String reason();

    /** Returns the real handle for a provisional one that the edit spawned. It must have been applied. */
    long entity(long provisional);
}
