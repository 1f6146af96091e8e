package dev.throng.store.log;

/**
 * When records and checkpoints are taken.
 *
 * @param waits whether a record is written on the world's own thread
 */
public record SavePolicy(int ticks, boolean waits, long retainedBytes) {
    public static final int NEVER = 0;

    /** Opening reads a checkpoint and at most this many times its size of log, and checkpoints take a fifth of the writing. */
    private static final int LOG_PER_CHECKPOINT = 4;

    /** A small world's checkpoints would be many tiny files. */
    private static final long LOG_WORTH_A_CHECKPOINT = 4 << 20;

    /** A paused world has no ticks to count, so revisions count too. */
    boolean isRecordDue(long tick, long recordedTick, long revisionsSince) {
        return ticks != NEVER && (revisionsSince >= ticks || (tick != recordedTick && tick % ticks == 0));
    }

    boolean isCheckpointDue(long logBytes, long checkpointBytes) {
        return logBytes
                > Math.max(LOG_PER_CHECKPOINT * checkpointBytes, Math.min(retainedBytes / 8, LOG_WORTH_A_CHECKPOINT));
    }
}
