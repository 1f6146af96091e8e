package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Route;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import java.util.List;

/**
 * Adds components to entities and removes them. Callers have passed the guard. A cell is a block's id in the high half of
 * a {@code long} and a row in the low half.
 */
public final class Membership {
    private final EntityDirectory directory;
    private final Listeners listeners;
    private final ValueRules rules;
    private final Rearrangements rearrangements;
    private final HandleTable handles;
    private final TableSet tables;

    Membership(EntityDirectory directory, Listeners listeners, ValueRules rules, Rearrangements rearrangements) {
        this.directory = directory;
        this.listeners = listeners;
        this.rules = rules;
        this.rearrangements = rearrangements;
        handles = directory.handles;
        tables = directory.tables;
    }

    public static long cell(int block, int row) {
        // The JIT can take a sum apart again, but not an or.
        return ((long) block << 32) + Integer.toUnsignedLong(row);
    }

    public static Block block(Layer layer, long cell) {
        return layer.at((int) (cell >>> 32));
    }

    /** Returns the row for a new entity's value. */
    public static int claimRow(TypeStore store, Table table, int row) {
        if (store.keyed == null) {
            return row;
        }
        if (store.presence != null) {
            store.presence.set(table, row);
        }
        int at = store.keyed.add(table.ids()[row]);
        store.keyed.noteOwner(table.entity(row));
        return at;
    }

    /** Gives the entity the component, holding leftovers, and returns its cell; or returns -1 if it has it. */
    public long beginAdd(TypeStore store, long entity) {
        return store.keyed == null ? addToTable(store, entity) : addKeyed(store, store.keyed, entity);
    }

    long addKeyed(TypeStore store, KeyedRows keyed, long entity) {
        long place = directory.placeOf(entity);
        if (!keyed.sparse && Handles.index(entity) >= keyed.extent()) {
            // Most entities are expected to get a dense component, so one step saves growing many times.
            keyed.grow(directory.handles.slotCount());
        }
        int at = keyed.add(Handles.index(entity));
        if (store.presence != null) {
            store.presence.set(tables.at(place), Place.row(place));
        }
        keyed.noteOwner(entity);
        return at < 0 ? -1 : cell(0, at);
    }

    long addToTable(TypeStore store, long entity) {
        Route route = store.lastGain;
        int row = route == null ? -1 : route.admit(handles, entity);
        if (route == null || row < 0) {
            return addByNewRoute(store, entity);
        }
        return cell(route.targetId(), route.take(row));
    }

    private long addByNewRoute(TypeStore store, long entity) {
        long place = directory.placeOf(entity);
        if (store.values.has(Place.table(place))) {
            return -1;
        }
        Route route = tables.at(place).route(store);
        store.lastGain = route;
        return cell(route.targetId(), route.take(Place.row(place)));
    }

    /** Takes back a component that was just added, and of which nobody has heard, if the world refuses its values. */
    void checkAdded(TypeStore store, long entity) {
        long place = directory.placeOf(entity);
        Table table = tables.at(place);
        int row = Place.row(place);
        String refusal = rules.refusal(store, store.values.at(store.blockOf(table)), store.rowOf(table, row), entity);
        if (refusal != null) {
            store.watchers.reconsider(table, row);
            if (store.presence != null) {
                store.presence.clear(table, row);
            }
            if (store.keyed == null) {
                table.route(store).take(row);
            } else {
                store.keyed.remove(Handles.index(entity));
            }
        }
        ValueRules.refuse(refusal);
    }

    /** Tells watchers, once the new component has its values. */
    public void finishAdd(TypeStore store, long entity) {
        store.churn++;
        if (!store.quiet) {
            announce(store, entity);
        }
    }

    private void announce(TypeStore store, long entity) {
        if (store.shadow != null || !store.watchers.added.isEmpty()) {
            long place = directory.placeOf(entity);
            markAdded(store, tables.at(place), Place.row(place));
        }
        listeners.notify(store.watchers.onAdd, entity);
    }

    static void markAdded(TypeStore store, Table table, int row) {
        if (store.shadow != null || !store.watchers.added.isEmpty()) {
            markAdded(store, table, row, row + 1);
            store.arrive(table, row);
        }
    }

    static void markAdded(TypeStore store, Table table, int from, int to) {
        if (store.shadow != null) {
            store.shadow.touched.in(table).setRange(from, to);
        }
        List<Plane> planes = store.watchers.added;
        for (int i = 0; i < planes.size(); i++) {
            planes.get(i).in(table).setRange(from, to);
        }
    }

    /** Adds a component with the values of a row, and says so; or overwrites the one that is there, if asked to. */
    public boolean put(TypeStore store, long entity, Block source, int sourceRow, boolean overwrite) {
        long cell = beginAdd(store, entity);
        if (cell >= 0) {
            source.copy(sourceRow, block(store.values, cell), (int) cell);
            finishAdd(store, entity);
        } else if (overwrite) {
            long place = directory.placeOf(entity);
            Table table = tables.at(place);
            int row = Place.row(place);
            source.copy(sourceRow, store.values.at(store.blockOf(table)), store.rowOf(table, row));
            store.touch(table, row);
            store.teleport(table, row);
        }
        return cell >= 0;
    }

    /** Adds those of a prefab's components that the entity lacks. */
    public void addAll(long entity, PrefabRows prefab) {
        for (int i = 0; i < prefab.rows.length; i++) {
            put(directory.stores.of(prefab.types.get(i)), entity, prefab.rows[i], 0, false);
        }
    }

    public boolean remove(TypeStore store, long entity) {
        return store.keyed == null ? removeFromTable(store, entity) : removeKeyed(store, store.keyed, entity);
    }

    boolean removeFromTable(TypeStore store, long entity) {
        Route route = store.lastLoss;
        int row = route == null ? -1 : route.admit(handles, entity);
        if (route == null || row < 0 || !store.quiet || !store.disabled.isUnmarked()) {
            return removeByNewRoute(store, entity);
        }
        route.take(row);
        return true;
    }

    private boolean removeByNewRoute(TypeStore store, long entity) {
        long place = directory.placeOf(entity);
        if (!store.values.has(Place.table(place))) {
            return false;
        }
        if (!store.quiet || !store.disabled.isUnmarked()) {
            announceRemoval(store, entity, tables.at(place), Place.row(place));
        }
        Route route = tables.at(place).route(store);
        store.lastLoss = route;
        route.take(Place.row(place));
        return true;
    }

    boolean removeKeyed(TypeStore store, KeyedRows keyed, long entity) {
        long place = directory.placeOf(entity);
        if ((!store.quiet || !store.disabled.isUnmarked()) && keyed.row(Handles.index(entity)) >= 0) {
            announceRemoval(store, entity, tables.at(place), Place.row(place));
        }
        if (store.presence != null) {
            store.presence.clear(tables.at(place), Place.row(place));
        }
        return keyed.remove(Handles.index(entity));
    }

    /** Tells watchers of a removal, while the values are still there. */
    private void announceRemoval(TypeStore store, long entity, Table table, int row) {
        if (store.keyed == null) {
            // If the world can have no more tables, nobody must have been told.
            tables.of(tables.toggled(table.shape, store), table.realm);
        }
        listeners.notify(store.watchers.onRemove, entity);
        postRemoval(store, table, row);
        store.watchers.reconsider(table, row);
        store.disabled.clear(table, row);
    }

    static void postRemoval(TypeStore store, Table table, int row) {
        int at = store.watchers.hearRemovals() ? store.rowOf(table, row) : -1;
        if (at >= 0) {
            store.watchers.postRemoval(store.values.at(store.blockOf(table)), at, table, row);
        }
    }

    /** For a component that the entity has. */
    public void setEnabled(TypeStore store, long entity, boolean enabled) {
        long place = directory.placeOf(entity);
        Table table = tables.at(place);
        int row = Place.row(place);
        if (enabled == store.disabled.get(table, row)) {
            rearrangements.note(Rearrangements.Kind.ENABLING, entity);
        }
        if (enabled) {
            store.disabled.clear(table, row);
        } else {
            store.disabled.set(table, row);
        }
        store.watchers.reconsider(table, row);
    }
}
