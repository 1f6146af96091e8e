package dev.throng.world.fence;

import static java.util.Objects.requireNonNull;

import dev.throng.world.Outcome;
import dev.throng.world.SaveException;
import dev.throng.world.edit.Proposal;
import dev.throng.world.entity.Core;
import dev.throng.world.journal.Tracker;
import dev.throng.world.save.Changes;
import dev.throng.world.save.InputRecorder;
import dev.throng.world.save.Journal;
import dev.throng.world.version.Versions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The end of a revision: the systems' actions, then the edits from outside, a sync, the publishing of versions, and a
 * word to the store. It starts with every store synced, and with the world open for reading only.
 */
public final class Fence {
    final Inlet inlet = new Inlet();
    final Receipts receipts = new Receipts();
    final Versions versions;
    final Core core;
    private final List<Ticket.Writing> writings = new ArrayList<>();
    private final List<Ticket.Reading<?>> readings = new ArrayList<>();
    private @Nullable Saver saver;
    private @Nullable InputRecorder recorder;
    private @Nullable Changes inputs;

    /** Must be made before any entity is. */
    public Fence(Core core) {
        this.core = core;
        versions = new Versions(core);
    }

    public void saveTo(Journal journal, Tracker unsaved, @Nullable Tracker sinceLastFence) {
        saver = new Saver(journal, unsaved, sinceLastFence);
        saver.start(receipts);
    }

    public void recordTo(InputRecorder recorder, Changes inputs) {
        this.recorder = recorder;
        this.inputs = inputs;
    }

    public long durableRevision() {
        return receipts.revision;
    }

    public long durableTick() {
        return receipts.tick;
    }

    /** Lets transactions read the world as it is, without making a revision. */
    public void publish() {
        versions.publish();
    }

    /** Says whether a transaction that began now would miss something. */
    public boolean hasNews() {
        return versions.hasNews() || core.rearrangements.hasNews();
    }

    /** Syncs everything. Unlike a tick's sync it retunes nothing, so how often it runs changes no later result. */
    public void settle() {
        core.syncStores();
        core.peekIndexes();
        for (int i = 0; i < core.spaces.size(); i++) {
            core.spaces.get(i).endFence(false);
        }
    }

    public void beforeTick(float step) {
        if (recorder != null) {
            core.syncStores();
            recorder.beforeTick(requireNonNull(inputs), step);
        }
    }

    /**
     * Makes a revision.
     *
     * @param saves whether to wait until it is durable
     */
    public void pass(boolean ofTick, boolean saves) {
        runActions();
        if (ofTick && recorder != null) {
            recorder.afterSystems(requireNonNull(inputs), core.world());
        }
        boolean applied = applyWritings();
        core.revision++;
        versions.publish();
        tellOfWritings();
        if (saver == null) {
            receipts.end(core.revision, Outcome.Status.COMMITTED, "");
        } else {
            saver.fence(applied || saves, saves);
        }
        core.trace.endFence(core.world());
        answerReadings();
    }

    private void runActions() {
        for (int i = 0; i < core.actions.size(); i++) {
            Proposal proposal = core.actions.get(i);
            try {
                proposal.prepare(core, versions);
            } catch (RuntimeException e) {
                core.refusals.accept(new IllegalStateException(
                        "An action among " + proposal.author() + " failed, and changed nothing: " + e.getMessage(), e));
                continue;
            }
            proposal.apply(core, versions.writes());
        }
        if (!core.actions.isEmpty()) {
            core.actions.clear();
            settle();
        }
    }

    private boolean applyWritings() {
        inlet.takeWritings(writings);
        boolean applied = false;
        boolean changed = false;
        for (int i = 0; i < writings.size(); i++) {
            Ticket.Writing ticket = writings.get(i);
            ticket.revision = core.revision + 1;
            if (prepare(ticket)) {
                applied = true;
                changed |= !ticket.proposal.isEmpty();
                receipts.expect(ticket);
                ticket.spawns = ticket.proposal.apply(core, versions.writes());
            }
        }
        if (changed) {
            settle();
        } else if (!writings.isEmpty()) {
            // Reading a type for the first time can give it an index, which must be filled before it is published.
            core.peekIndexes();
        }
        return applied;
    }

    private boolean prepare(Ticket.Writing ticket) {
        try {
            String conflict = ticket.proposal.prepare(core, versions);
            if (conflict != null) {
                ticket.unapplied = Outcome.Status.CONFLICTED;
                ticket.reason = conflict;
            } else if (ticket.proposal.isDiscarded()) {
                ticket.unapplied = Outcome.Status.DISCARDED;
                ticket.reason = "The edit was discarded.";
            }
            return ticket.unapplied == null;
        } catch (RuntimeException | AssertionError e) {
            ticket.refusal = e;
            return false;
        }
    }

    /** A sender that hears of a conflict only now will find the new versions when it tries again. */
    private void tellOfWritings() {
        for (int i = 0; i < writings.size(); i++) {
            Ticket.Writing ticket = writings.get(i);
            if (ticket.refusal != null) {
                ticket.refuse(ticket.refusal);
            } else if (ticket.unapplied != null) {
                ticket.end(ticket.unapplied, ticket.reason);
            }
        }
        writings.clear();
    }

    public void answerReadings() {
        inlet.takeReadings(readings);
        for (int i = 0; i < readings.size(); i++) {
            readings.get(i).answer(core.world());
        }
        readings.clear();
    }

    /** Lets nobody wait for a world whose tick has failed. The fences before it are saved. */
    public void fail(String reason) {
        core.actions.clear();
        inlet.turnAway(reason);
        try {
            if (saver != null) {
                saver.saveLastFence();
            }
        } catch (SaveException e) {
            receipts.failed(e);
        }
        receipts.end(Long.MAX_VALUE, Outcome.Status.UNKNOWN, reason);
        writings.forEach(ticket -> ticket.refuse(new IllegalStateException(reason)));
        writings.clear();
    }

    /** Refuses new edits and reads, or with null takes them again. */
    public void shut(@Nullable String reason) {
        inlet.shut(reason);
    }

    /** Says whether a last fence would have anything to do. */
    public boolean hasWork() {
        return saver != null || inlet.hasWritings() || !core.actions.isEmpty();
    }

    public void close(String reason) {
        inlet.turnAway(reason);
        try {
            if (saver != null) {
                saver.close();
            }
        } finally {
            if (recorder != null) {
                recorder.close();
            }
        }
    }
}
