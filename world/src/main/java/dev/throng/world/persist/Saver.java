package dev.throng.world.persist;

import dev.throng.world.TickObserver;
import dev.throng.world.save.Changes;
import dev.throng.world.save.Journal;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.transaction.Durability;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world's side of its store. A store may take a record only every few fences, and by the time that a tick fails or the
 * program ends, the world is no longer at a fence to take one from. So the changes of each fence since the last record wait
 * here, in memory, and are written only then.
 */
public final class Saver implements Changes, Durability {
    /** After this many, one whole record takes their place. */
    private static final int MOST_KEPT = 128;

    /** The same once they are this many times as large as the largest, and not small. */
    private static final int MOST_TIMES_LARGEST = 12;

    private static final long SMALL_BYTES = 16 << 20;

    private static final class Kept {
        final RecordBuffer record = RecordBuffer.create();
        long revision;
        long tick;
    }

    private final Journal journal;
    private final Tracker unsaved;
    private final TickObserver observers;

    /** Null if the store takes a record at every fence. */
    private final @Nullable Tracker sinceLastFence;

    /** The first so many are in use. */
    private final List<Kept> kept = new ArrayList<>();

    private final ExitHook exitHook;
    private int count;
    private long keptBytes;
    private long largest;
    private boolean taken;
    private boolean exiting;

    public Saver(Journal journal, Tracker unsaved, @Nullable Tracker sinceLastFence, TickObserver observers) {
        this.observers = observers;
        this.journal = journal;
        this.unsaved = unsaved;
        this.sinceLastFence = sinceLastFence;
        exitHook = new ExitHook(this::exit);
    }

    @Override
    public void start(Journal.Listener listener) {
        journal.start(this, listener);
        if (!exitHook.register()) {
            exit();
        }
    }

    @Override
    public synchronized void fence(boolean awaited, boolean waits) {
        taken = false;
        journal.fence(awaited || exiting);
        if (sinceLastFence != null) {
            keep(sinceLastFence);
        }
        if (waits || exiting) {
            journal.awaitDurable();
        }
    }

    private void keep(Tracker tracker) {
        if (taken) {
            forgetKept();
        }
        boolean whole = count == MOST_KEPT || keptBytes > Math.max(SMALL_BYTES, MOST_TIMES_LARGEST * largest);
        if (whole) {
            tracker.startOver();
        }
        if (count == kept.size()) {
            kept.add(new Kept());
        }
        Kept next = kept.get(count);
        if (taken) {
            tracker.skipChanges(next.record);
        } else {
            tracker.writeChanges(next.record);
        }
        next.revision = tracker.revision();
        next.tick = tracker.tick();
        if (whole) {
            Collections.swap(kept, 0, count);
            forgetKept();
        }
        if (!taken) {
            count++;
            keptBytes += next.record.size();
            largest = Math.max(largest, next.record.size());
        }
    }

    private void forgetKept() {
        count = 0;
        keptBytes = 0;
        largest = 0;
    }

    @Override
    public synchronized void saveLastFence() {
        try {
            observers.beforeSave();
            for (int i = 0; i < count; i++) {
                // The store is ahead of what this tracker last wrote.
                unsaved.startOver();
                journal.append(kept.get(i).record, kept.get(i).revision, kept.get(i).tick);
            }
        } finally {
            forgetKept();
        }
        journal.awaitDurable();
    }

    /** The world may tick on until the JVM halts, so each later fence is saved before it ends. */
    private synchronized void exit() {
        if (!exiting) {
            exiting = true;
            saveLastFence();
        }
    }

    @Override
    public synchronized void close() {
        exitHook.cancel();
        exiting = true;
        try (journal) {
            if (count > 0) {
                saveLastFence();
            }
        }
    }

    @Override
    public long revision() {
        return unsaved.revision();
    }

    @Override
    public long tick() {
        return unsaved.tick();
    }

    @Override
    public boolean writeChanges(RecordBuffer into) {
        observers.beforeSave();
        boolean changed = unsaved.writeChanges(into);
        taken = true;
        return changed;
    }

    @Override
    public void writeAll(RecordBuffer into) {
        observers.beforeSave();
        unsaved.writeAll(into);
    }
}
