package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.LongLongMap;
import dev.throng.world.Action;
import dev.throng.world.Saving;
import dev.throng.world.World;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.PrefabRows;
import org.jspecify.annotations.Nullable;

/** An edit on its way through the fence. All of it runs on the world's thread, with the world open for reading. */
public final class PendingEdit {
    private final @Nullable Action action;

    private final @Nullable LongLongMap spawnedBySystem;
    private @Nullable EditDraft draft;
    private @Nullable SnapshotSource reads;

    public PendingEdit(Action action) {
        this(action, null);
    }

    /** Makes a system's, with the real handles for its provisional ones. */
    public PendingEdit(Action action, @Nullable LongLongMap spawnedBySystem) {
        this.action = requireNonNull(action, "action");

        this.spawnedBySystem = spawnedBySystem;
    }

    PendingEdit(EditDraft draft, SnapshotSource reads) {
        action = null;

        spawnedBySystem = null;
        this.draft = draft;
        this.reads = reads;
    }

    /** Returns the conflict, or null if it can be applied. It changes nothing, even if it throws. */
    public @Nullable String prepare(LiveSource live, Versions versions, World world) {
        if (action != null) {
            EditDraft staged = new EditDraft(live);
            draft = staged;
            if (spawnedBySystem != null) {
                staged.spawns.spawnedBySystem = spawnedBySystem;
            }
            try {
                action.run(staged, world);
            } finally {
                staged.end();
            }
        }
        EditDraft ready = requireNonNull(draft);
        String conflict = reads == null || ready.isDiscarded() ? null : reads.conflict(ready, live, versions);
        reads = null;
        if (conflict == null) {
            try {
                new EditCheck(live, ready).check();
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException(e.getMessage() + " Nothing was applied.", e);
            }
        }
        return conflict;
    }

    public boolean isDiscarded() {
        return requireNonNull(draft).isDiscarded();
    }

    public boolean isEmpty() {
        return requireNonNull(draft).isEmpty();
    }

    /** Applies what was prepared. Only a listener that throws, or a lack of memory or tables, can stop it half way. */
    public Spawns apply(LiveSource live, WriteLog writes) {
        EditDraft ready = requireNonNull(draft);
        Spawns spawns = ready.spawns;
        for (int i = 0; i < spawns.size(); i++) {
            spawns.real.add(
                    live.mutators.spawner.spawn(PrefabRows.EMPTY, live.directory.tables.realm(spawns.realms.get(i))));
        }
        for (Change change : ready.changes.values()) {
            if (change.removes) {
                live.mutators.membership.remove(
                        live.directory.stores.of(change.key.type()), spawns.resolve(change.key.entity()));
            }
        }
        live.mutators.listeners.hold();
        try {
            for (Change change : ready.changes.values()) {
                apply(live, change, spawns);
                if (change.key.entity() >= 0 && change.key.type().saving() != Saving.VERSIONED) {
                    writes.add(change.key);
                }
            }
            ready.moves.forEach(move -> apply(live, move, spawns));
        } finally {
            live.mutators.listeners.release();
        }
        for (EditDraft.Message message : ready.messages) {

            Spawns.map(message.type(), message.value(), spawns::resolve);
            live.mutators.send(live.directory.stores.of(message.type()), message.value(), 0, 0);
        }
        ready.destroyed.forEach(entity -> live.mutators.destroyer.destroy(spawns.resolve(entity)));
        live.mutators.links.settle();
        draft = null;
        return spawns;
    }

    private static void apply(LiveSource live, EditDraft.Move move, Spawns spawns) {
        if (move.realm() >= 0) {
            live.mutators.realms.moveFamily(spawns.resolve(move.entity()), live.directory.tables.realm(move.realm()));
        } else {
            live.mutators.families.setParent(spawns.resolve(move.entity()), spawns.resolve(move.parent()));
        }
    }

    private static void apply(LiveSource live, Change change, Spawns spawns) {
        TypeStore store = live.directory.stores.of(change.key.type());
        long entity = spawns.resolve(change.key.entity());
        Block row = change.row;
        if (row != null) {
            Spawns.map(store.type, row, spawns::resolve);
            live.applier.apply(change.op, entity, store, row, 0);
        }
        if (change.enabled != null && live.directory.has(entity, store)) {
            live.mutators.membership.setEnabled(store, entity, change.enabled);
        }
    }
}
