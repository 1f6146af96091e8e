package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.component.Indexes;
import dev.throng.world.component.TypeStore;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Destroys entities, with their descendants and all that is tied to them. Callers have passed the guard. */
public final class Destroyer {
    private final EntityDirectory directory;
    private final Listeners listeners;
    private final Families families;
    private final Indexes indexes;
    private final HandleTable handles;
    private final TableSet tables;

    /** The stores that hear of removals. Fixed once the world is built. */
    private TypeStore[] removalWatchers = new TypeStore[0];

    /** The rows of the components outside tables that any entity has ever had room for. */
    private KeyedRows[] inhabited = new KeyedRows[0];

    /** Whether an entity can have more to it than its row: relatives, rows outside tables, entries or watchers of removals. */
    private boolean tied;

    Destroyer(EntityDirectory directory, Listeners listeners, Families families, Indexes indexes) {
        this.directory = directory;
        this.listeners = listeners;
        this.families = families;
        this.indexes = indexes;
        handles = directory.handles;
        tables = directory.tables;
        indexes.whenAdded(() -> tied = true);
        directory.stores.forEachEver(store -> {
            if (store.type.role() != ComponentType.Role.SINGLETON
                    && !List.of(inhabited).contains(store.keyed)) {
                store.keyed.whenInhabited(() -> enlist(store.keyed));
            }
        });
    }

    /** Is called once every watcher is known. */
    public void seal() {
        removalWatchers = directory.stores.all().stream()
                .filter(store -> store.type.role() == ComponentType.Role.COMPONENT && store.watchers.hearRemovals())
                .toArray(TypeStore[]::new);
        tied |= removalWatchers.length > 0;
    }

    /** Hears that entities are about to get a component that is not in tables. */
    private void enlist(KeyedRows rows) {
        inhabited = Arrays.copyOf(inhabited, inhabited.length + 1);
        inhabited[inhabited.length - 1] = rows;
        tied = true;
    }

    /** Destroys an entity after its descendants, and says whether it was alive. */
    public boolean destroy(long entity) {
        long place = handles.payload(entity);
        if (place < Place.FIRST) {
            return false;
        }
        if (!tied) {
            // The benchmark destroy holds this order, in which few values are needed for long.
            handles.release(entity);
            tables.at(place).remove(Place.row(place));
        } else if (families.hasRelatives(entity)) {
            destroyFamily(entity);
        } else {
            if (removalWatchers.length > 0) {
                announceRemovals(entity, place);
            }
            erase(entity, place);
        }
        return true;
    }

    private void destroyFamily(long root) {

        for (long entity = root; handles.contains(root); ) {
            long child = families.firstChild(entity);
            if (child != Entity.NONE) {
                entity = child;
                continue;
            }
            long parent = families.parent(entity);
            long place = handles.payload(entity);
            announceRemovals(entity, place);
            families.setParent(entity, Entity.NONE);
            erase(entity, place);
            entity = parent;
        }
    }

    /** Listeners go first, so that one that throws leaves the entity whole. */
    private void announceRemovals(long entity, long place) {
        for (TypeStore store : removalWatchers) {
            if (directory.has(entity, store)) {
                listeners.notify(store.watchers.onRemove, entity);
            }
        }

        for (TypeStore store : removalWatchers) {
            Membership.postRemoval(store, tables.at(place), Place.row(place));
        }
    }

    private void erase(long entity, long place) {
        Table table = tables.at(place);
        int index = Handles.index(entity);
        for (int i = 0; i < indexes.size(); i++) {
            indexes.get(i).forget(index, table);
        }
        for (KeyedRows rows : inhabited) {
            rows.remove(index);
        }
        table.remove(Place.row(place));
        handles.release(entity);
    }

    /** Destroys a realm's entities, or with null all of them. */
    public void destroyAll(@Nullable Realm realm) {
        List<Table> all = tables.ordered();
        // Last rows first: nothing moves, and the free list hands the slots back in their old order.
        for (int i = all.size() - 1; i >= 0; i--) {
            Table table = all.get(i);
            while ((realm == null || table.realm == realm) && table.size() > 0) {
                destroy(table.entity(table.size() - 1));
            }
        }
    }

    /** Calls every listener for removals on every holder, and destroys nothing. One that throws does not stop the rest. */
    public void releaseAll() {
        RuntimeException failure = null;
        for (TypeStore store : removalWatchers) {
            for (Table table : store.watchers.onRemove.isEmpty() ? List.<Table>of() : directory.tables.ordered()) {
                for (int row = 0; store.canBeIn(table) && row < table.size(); row++) {
                    try {
                        listeners.notify(
                                store.rowOf(table, row) < 0 ? List.of() : store.watchers.onRemove, table.entity(row));
                    } catch (RuntimeException e) {
                        failure = failure == null ? e : failure;
                    }
                }
            }
        }
        if (failure != null) {
            throw failure;
        }
    }
}
