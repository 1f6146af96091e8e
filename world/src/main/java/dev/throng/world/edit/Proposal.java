package dev.throng.world.edit;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.LongLongMap;
import dev.throng.world.Action;
import dev.throng.world.Entity;
import dev.throng.world.Saving;
import dev.throng.world.column.Block;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.RealmControl;
import dev.throng.world.entity.Template;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import dev.throng.world.version.Versions;
import dev.throng.world.version.WriteLog;
import org.jspecify.annotations.Nullable;

/** An edit on its way through the fence. All of it runs on the world's thread, with the world open for reading. */
public final class Proposal {
    private final @Nullable Action action;
    private final String author;
    private final @Nullable LongLongMap spawnedBySystem;
    private @Nullable Draft draft;
    private @Nullable SnapshotSource reads;

    public Proposal(Action action) {
        this(action, "", null);
    }

    /** Makes a system's, with the real handles for its provisional ones. */
    public Proposal(Action action, String author, @Nullable LongLongMap spawnedBySystem) {
        this.action = requireNonNull(action, "action");
        this.author = author;
        this.spawnedBySystem = spawnedBySystem;
    }

    Proposal(Draft draft, SnapshotSource reads) {
        action = null;
        author = "";
        spawnedBySystem = null;
        this.draft = draft;
        this.reads = reads;
    }

    /** Returns the conflict, or null if it can be applied. It changes nothing, even if it throws. */
    public @Nullable String prepare(Core core, Versions versions) {
        if (action != null) {
            Draft staged = new Draft(new LiveSource(core));
            draft = staged;
            if (spawnedBySystem != null) {
                staged.spawns.spawnedBySystem = spawnedBySystem;
            }
            try {
                action.run(staged, core.world());
            } finally {
                staged.end();
            }
        }
        Draft ready = requireNonNull(draft);
        String conflict = reads == null || ready.isDiscarded() ? null : reads.conflict(ready, core, versions);
        reads = null;
        if (conflict == null) {
            try {
                new Admission(core, ready).check();
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException(e.getMessage() + " Nothing was applied.", e);
            }
        }
        return conflict;
    }

    /** Names the commands among which a system's action was. */
    public String author() {
        return author;
    }

    public boolean isDiscarded() {
        return requireNonNull(draft).isDiscarded();
    }

    public boolean isEmpty() {
        return requireNonNull(draft).isEmpty();
    }

    /** Applies what was prepared. Only a listener that throws, or a lack of memory or tables, can stop it half way. */
    public Spawns apply(Core core, WriteLog writes) {
        Draft ready = requireNonNull(draft);
        Spawns spawns = ready.spawns;
        for (int i = 0; i < spawns.size(); i++) {
            spawns.real.add(core.spawner.spawn(Template.EMPTY, core.tables.realm(spawns.realms.get(i))));
        }
        for (Change change : ready.changes.values()) {
            apply(core, change, spawns);
            if (change.key.entity() >= 0 && change.key.type().saving() != Saving.VERSIONED) {
                writes.add(change.key);
            }
        }
        for (Draft.Link link : ready.links) {
            if (link.realm() >= 0) {
                RealmControl.moveFamily(core, spawns.resolve(link.entity()), core.tables.realm(link.realm()));
            } else {
                core.families.setParent(spawns.resolve(link.entity()), spawns.resolve(link.parent()));
            }
        }

        for (Draft.Message message : ready.messages) {

            Spawns.map(message.type(), message.value(), spawns::resolve);
            core.send(core.stores.of(message.type()), message.value(), 0, 0);
        }
        ready.destroyed.forEach(entity -> core.destroyer.destroy(spawns.resolve(entity)));
        draft = null;
        return spawns;
    }

    private static void apply(Core core, Change change, Spawns spawns) {
        Store store = core.stores.of(change.key.type());
        long entity = spawns.resolve(change.key.entity());
        Block row = change.row;
        if (change.removes) {
            core.membership.remove(store, entity);
        }
        if (row != null) {
            Spawns.map(store.type, row, spawns::resolve);
            write(core, store, entity, row, change.replaces);
        }
        if (change.enabled != null && core.has(entity, store)) {
            core.membership.setEnabled(store, entity, change.enabled);
        }
    }

    private static void write(Core core, Store store, long entity, Block row, boolean replaces) {
        if (entity == Entity.NONE) {
            row.copy(0, store.values.at(0), 0);
        } else if (replaces) {
            core.membership.put(store, entity, row, 0, true);
        } else {
            long place = core.placeOf(entity);
            Table table = core.tables.at(place);
            row.copy(0, store.values.at(store.blockOf(table)), store.rowOf(table, Place.row(place)));
            store.touch(table, Place.row(place));
        }
    }
}
