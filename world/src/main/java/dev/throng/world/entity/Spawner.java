package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.WorldFullException;
import dev.throng.world.column.Block;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Shape;
import dev.throng.world.table.Table;
import dev.throng.world.table.Tables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Spawns entities, and counts the room for them. Callers have passed the gate. */
public final class Spawner {
    private final Core core;
    private final HandleTable handles;
    private final Tables tables;

    /** Handles that commands have taken for entities that do not exist yet. */
    private int reserved;

    // What the last prefab came to in this world.
    private Template template = Template.EMPTY;
    private Store[] stores = new Store[0];
    private Shape shape;
    /** Whether none of its components is watched or heard. */
    private boolean quiet = true;
    /** Whether the world may refuse the values of any of its components. */
    private boolean hasRules;

    /** Whether it is all zeros, and all in tables, so that a row that was never used holds it already. */
    private boolean blank = true;
    /** Its table in realm 0, if it is both quiet and blank. */
    private @Nullable Table nursery;

    Spawner(Core core) {
        this.core = core;
        handles = core.handles;
        tables = core.tables;
        shape = tables.root;
    }

    public int count() {
        return handles.size() - reserved;
    }

    public boolean hasRoomFor(int count) {
        return count <= core.capacity() - handles.size();
    }

    public void requireRoomFor(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A count of entities cannot be " + count + ".");
        }
        if (!hasRoomFor(count)) {
            throw new WorldFullException(core.capacity());
        }
    }

    /** Takes a handle for an entity that {@link #spawnReserved} will make. */
    public long reserve() {
        requireRoomFor(1);
        long entity = handles.acquire(Place.RESERVED);
        reserved++;
        return entity;
    }

    /** Gives a handle back, if it is still only reserved. */
    public void cancel(long entity) {
        if (handles.payload(entity) == Place.RESERVED) {
            handles.release(entity);
            reserved--;
        }
    }

    /** Returns the prefab's table, with room for this many more. */
    public Table prepare(Template prefab, Realm realm, int count) {
        if (prefab != template) {
            resolve(prefab);
        }
        Table table = tables.of(shape, realm);
        table.reserve(count);
        nursery = quiet && blank ? shape.home : null;
        return table;
    }

    /** Hears that what it knows of its last prefab's components may be out of date. */
    public void forgetPrefab() {
        resolve(Template.EMPTY);
    }

    private void resolve(Template prefab) {
        template = Template.EMPTY;
        shape = tables.root;
        nursery = null;
        quiet = true;
        blank = true;
        Shape found = tables.root;
        boolean allQuiet = true;
        boolean allBlank = true;
        hasRules = false;
        for (int i = 0; i < prefab.rows.length; i++) {
            found = note(i, prefab.types.get(i), found);
            Store store = stores[i];
            allQuiet &= store.quiet;
            hasRules |= store.hasRules;
            allBlank &= store.keyed == null && prefab.zeroed[i];
        }
        quiet = allQuiet;
        blank = allBlank;
        template = prefab;
        shape = found;
    }

    private Shape note(int position, ComponentType<?> type, Shape soFar) {
        if (position == stores.length) {
            stores = Arrays.copyOf(stores, position + 4);
        }
        Store store = core.stores.component(type);
        stores[position] = store;
        return store.keyed == null ? tables.toggled(soFar, store) : soFar;
    }

    /** Spawns in realm 0. The benchmark spawn holds its shape: while the prefab repeats, it only takes a row. */
    public long spawn(Template prefab) {
        Table table = nursery;
        if (prefab != template || table == null || !table.hasBlankRow() || !hasRoomFor(1)) {
            return spawn(prefab, tables.home);
        }
        long entity = handles.acquire(Place.of(table, table.size()));
        table.append(Handles.index(entity));
        return entity;
    }

    public long spawn(Template prefab, Realm realm) {
        requireRoomFor(1);
        Table table = prepare(prefab, realm, 1);
        for (int i = 0; hasRules && i < prefab.rows.length; i++) {
            core.rules.checkNew(stores[i], prefab.rows[i], 0);
        }
        long entity = handles.acquire(Place.of(table, table.size()));
        fill(prefab, table, entity);
        return entity;
    }

    public void spawnReserved(long entity, Template prefab, Realm realm) {
        Table table = prepare(prefab, realm, 1);
        handles.setPayloadAt(Handles.index(entity), Place.of(table, table.size()));
        reserved--;
        fill(prefab, table, entity);
    }

    private void fill(Template prefab, Table table, long entity) {
        int row = table.append(Handles.index(entity));
        if (!blank || !table.isZeroFrom(row)) {
            copy(prefab.rows, table, row);
        }
        if (!quiet) {
            announce(prefab.rows.length, table, row, entity);
        }
    }

    private void copy(Block[] rows, Table table, int row) {
        for (int i = 0; i < rows.length; i++) {
            Store store = stores[i];
            int at = Membership.claimRow(store, table, row);
            rows[i].copy(0, store.values.at(store.blockOf(table)), at);
        }
    }

    private void announce(int components, Table table, int row, long entity) {
        boolean heard = false;
        for (int i = 0; i < components; i++) {
            Membership.markAdded(stores[i], table, row);
            heard |= !stores[i].watchers.onAdd.isEmpty();
        }
        for (int i = 0; heard && i < components; i++) {
            core.notify(stores[i].watchers.onAdd, entity);
        }
    }

    public long spawn(Record[] components) {
        requireRoomFor(1);
        resolve(Template.EMPTY);
        Shape found = tables.root;
        for (int i = 0; i < components.length; i++) {
            ComponentType<Record> type = Template.typeOf(components[i]);
            core.rules.check(core.stores.component(type), type, components[i], false);
            for (int earlier = 0; earlier < i; earlier++) {
                if (stores[earlier].type.equals(type)) {
                    throw Template.givenTwice(type);
                }
            }
            found = note(i, type, found);
        }
        Table table = tables.of(found, tables.home);
        table.reserve(1);
        long entity = handles.acquire(Place.of(table, table.size()));
        int row = table.append(Handles.index(entity));
        for (int i = 0; i < components.length; i++) {
            Store store = stores[i];
            int at = Membership.claimRow(store, table, row);
            Template.typeOf(components[i])
                    .codec()
                    .write(components[i], store.values.at(store.blockOf(table)).columns, at);
        }
        announce(components.length, table, row, entity);
        return entity;
    }

    /** Spawns entities into the last rows of the table that it returns. {@link #announceMany} must follow. */
    public Table spawnMany(Template prefab, int count) {
        requireRoomFor(count);
        Table table = prepare(prefab, tables.home, count);
        int first = table.size();
        table.appendNew(count);
        for (int i = 0; i < prefab.rows.length && count > 0; i++) {
            Store store = stores[i];
            Block block = store.values.at(store.blockOf(table));
            if (store.keyed == null) {
                if (!prefab.zeroed[i] || !table.isZeroFrom(first)) {
                    prefab.rows[i].copy(0, block, first);
                    block.repeat(first, count);
                }
            } else {
                for (int row = first; row < first + count; row++) {
                    prefab.rows[i].copy(0, block, Membership.claimRow(store, table, row));
                }
            }
            Membership.markAdded(store, table, first, first + count);
        }
        return table;
    }

    /** Finishes a bulk spawn, once the new rows have their first values. */
    public void announceMany(Template prefab, Table table, int first) {
        for (int i = 0; i < prefab.rows.length; i++) {
            Store store = core.stores.of(prefab.types.get(i));
            store.arriveFrom(table, first);
            for (int row = first; !store.watchers.onAdd.isEmpty() && row < table.size(); row++) {
                core.notify(store.watchers.onAdd, table.entity(row));
            }
        }
    }
}
