package dev.throng.store.log;

import static java.util.Objects.requireNonNull;

import dev.throng.store.medium.Medium;
import dev.throng.store.medium.Stamp;
import dev.throng.world.SaveException;
import dev.throng.world.save.Changes;
import dev.throng.world.save.Journal;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.save.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * A world's open store. The world fills one buffer while the other is being written, and then waits: so a slow disk
 * slows the tick, and nothing queues. A checkpoint is copied at the same fence as a record, and is written once that
 * record is durable.
 */
public final class Log implements Journal {
    /** What a medium spends on a record besides its bytes, roughly. */
    private static final int OVERHEAD = 64;

    private final Medium medium;
    private final Medium.Writer writer;
    private final SavePolicy policy;
    private final BackgroundTask appends;
    private final BackgroundTask checkpoints;
    private final Runnable append = this::append;
    private final RecordBuffer whole = RecordBuffer.create();
    private RecordBuffer filling = RecordBuffer.create();
    private @Nullable WorldState recovered;
    private @Nullable Changes changes;
    private @Nullable Listener listener;
    private volatile @Nullable SaveException failure;
    private boolean failureTold;
    private long logBytes;
    private long checkpointBytes;

    // The last record taken. The world changes these only while no append runs.
    private RecordBuffer writing = RecordBuffer.create();
    private long sequence;
    private long revision;
    private long tick;
    private boolean checkpointed;

    private Log(Medium medium, SavePolicy policy, BackgroundTask appends, BackgroundTask checkpoints) {
        this.medium = medium;
        this.policy = policy;
        this.appends = appends;
        this.checkpoints = checkpoints;
        writer = medium.write();
    }

    public static Log open(Medium medium, SavePolicy policy, BackgroundTask appends, BackgroundTask checkpoints) {
        Log log = new Log(medium, policy, appends, checkpoints);
        try {
            log.writer.resume(log::recover);
        } catch (RuntimeException | Error e) {
            log.close();
            throw e;
        }
        return log;
    }

    private void recover(Medium.Reader reader) {
        long[] retained = reader.checkpoints();
        if (retained.length > 0) {
            Playback playback = new Playback(reader, retained[retained.length - 1]);
            while (playback.advance(Long.MAX_VALUE)) {
                logBytes += OVERHEAD;
            }
            recovered = playback.state;
            sequence = playback.stamp().sequence();
            revision = playback.stamp().revision();
            tick = playback.stamp().tick();
            logBytes += playback.logBytes();
            checkpointBytes = playback.checkpointBytes();
        }
    }

    @Override
    public @Nullable WorldState recovered() {
        WorldState state = recovered;
        recovered = null;
        return state;
    }

    @Override
    public void start(Changes changes, Listener listener) {
        this.changes = changes;
        this.listener = listener;
        if (sequence > 0) {
            try {
                writer.begin();
            } catch (RuntimeException | Error e) {
                // No world comes of this, so nobody else would let go of the place.
                close();
                throw e;
            }
            listener.durable(revision, tick);
        }
    }

    @Override
    public void fence(boolean awaited) {
        checkHealth();
        Changes world = requireNonNull(changes);
        if (awaited || policy.isRecordDue(world.tick(), tick, world.revision() - revision)) {
            take(world);
            if (policy.waits()) {
                append();
                checkHealth();
            } else {
                appends.start(append);
            }
        }
    }

    @Override
    public boolean skipsFences() {
        return policy.ticks() != 1;
    }

    @Override
    public void append(RecordBuffer record, long revision, long tick) {
        awaitDurable();
        RecordBuffer own = writing;
        writing = record;
        this.revision = revision;
        this.tick = tick;
        checkpointed = false;
        logBytes += record.size() + OVERHEAD;
        append();
        writing = own;
        checkHealth();
    }

    private void take(Changes world) {
        world.writeChanges(filling);
        awaitDurable();
        RecordBuffer full = filling;
        filling = writing;
        writing = full;
        revision = world.revision();
        tick = world.tick();
        if (sequence == 0) {
            checkpointBytes = full.size();
            return;
        }
        logBytes += full.size() + OVERHEAD;
        checkpointed = policy.isCheckpointDue(logBytes, checkpointBytes);
        if (checkpointed) {
            checkpoints.await();
            checkHealth();
            world.writeAll(whole);
            checkpointBytes = whole.size();
            logBytes = 0;
        }
    }

    private void append() {
        try {
            if (sequence == 0) {
                sequence = writer.reset(revision, tick, writing);
            } else {
                writer.append(++sequence, revision, tick, writing, checkpointed);
            }
            requireNonNull(listener).durable(revision, tick);
            if (checkpointed) {
                Stamp stamp = new Stamp(sequence, revision, tick);
                checkpoints.start(() -> checkpoint(stamp));
            }
        } catch (RuntimeException | Error e) {
            fail(e);
            requireNonNull(listener).failed(requireNonNull(failure));
        }
    }

    private void checkpoint(Stamp stamp) {
        try {
            writer.checkpoint(stamp, whole, policy.retainedBytes());
        } catch (RuntimeException | Error e) {
            // An append that is under way will still end the commits that wait for it.
            fail(e);
        }
    }

    private synchronized void fail(Throwable cause) {
        if (failure == null) {
            failure = cause instanceof SaveException known
                    ? known
                    : new SaveException("Saving to " + medium + " failed: " + cause, cause);
        }
    }

    private void checkHealth() {
        SaveException cause = failure;
        if (cause != null) {
            appends.await();
            failureTold = true;
            throw new SaveException(String.valueOf(cause.getMessage()), cause);
        }
    }

    @Override
    public void awaitDurable() {
        appends.await();
        checkHealth();
    }

    @Override
    public void close() {
        appends.close();
        checkpoints.close();
        try {
            writer.close();
        } catch (SaveException e) {
            fail(e);
        }
        if (!failureTold) {
            checkHealth();
        }
    }
}
