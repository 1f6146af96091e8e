package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.storage.Store;
import dev.throng.world.storage.Stores;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;
import org.jspecify.annotations.Nullable;

/** One component by handle, for one caller. The benchmarks read-dense and read-table hold the shape of locate. */
public final class HandleAccess implements ComponentAccess {
    private final Core core;
    private final Handles handles;
    private final Store store;
    private final @Nullable KeyedRows keyed;
    private final Gate gate;
    private final boolean writable;
    private final boolean singleton;
    private final Layer values;
    private Layer layer;

    public HandleAccess(Core core, Store store, Gate gate, boolean writable) {
        if (store.type.role() == ComponentType.Role.EVENT) {
            Stores.requireRole(store.type, ComponentType.Role.COMPONENT);
        }
        this.core = core;
        this.store = store;
        this.gate = gate;
        this.writable = writable;
        handles = core.handles;
        keyed = store.keyed;
        values = store.values;
        layer = values;
        singleton = store.type.role() == ComponentType.Role.SINGLETON;
    }

    /** Reads from a copy of the values from now on. */
    public void readFrom(Layer copy) {
        layer = copy;
    }

    @Override
    public ComponentType<?> type() {
        return store.type;
    }

    @Override
    public boolean has(long entity) {
        gate.toRead();
        return singleton ? entity == Entity.NONE : find(entity) >= 0;
    }

    @Override
    public int count() {
        gate.toRead();
        return store.count();
    }

    @Override
    public long locate(long entity) {
        gate.toRead();
        long cell = singleton ? -1 : find(entity);
        return cell >= 0 ? cell : locateElsewhere(entity);
    }

    /** Returns the entity's cell, or -1. The block is plainly 0 outside tables, so a loop looks it up only once. */
    private long find(long entity) {
        if (keyed != null && keyed.isOwnedBy(entity)) {
            return Membership.cell(0, Handles.index(entity));
        }
        long place = handles.payload(entity);
        if (place < 0) {
            return -1;
        } else if (keyed == null) {
            return values.has(Place.table(place)) ? Membership.cell(Place.table(place), Place.row(place)) : -1;
        }
        int row = keyed.row(Handles.index(entity));
        return row < 0 ? -1 : Membership.cell(0, row);
    }

    private long locateElsewhere(long entity) {
        if (!singleton) {
            throw core.lacks(entity, store.type);
        } else if (entity != Entity.NONE) {
            throw new IllegalArgumentException(store + " is a singleton, and is reached with Entity.NONE.");
        }
        return 0;
    }

    @Override
    public long locateForWrite(long entity) {
        gate.toWrite();
        if (!writable) {
            throw new IllegalStateException("This system declares only that it reads " + store + ". Take a writer.");
        }
        long cell = locate(entity);
        if (store.shadow != null) {
            long place = handles.payload(entity);
            store.touch(core.tables.at(place), Place.row(place));
        }
        return cell;
    }

    @Override
    public long beginAdd(long entity) {
        toReshape();
        return core.membership.beginAdd(store, entity);
    }

    @Override
    public void finishAdd(long entity) {
        toReshape();
        core.membership.finishAdd(store, entity);
    }

    @Override
    public boolean remove(long entity) {
        toReshape();
        return core.membership.remove(store, entity);
    }

    private void toReshape() {
        gate.toReshape();
        if (singleton) {
            throw new IllegalArgumentException(store + " is a singleton, so it cannot be added or removed.");
        }
    }

    @Override
    public Object[] columns(long place) {
        return layer.columns((int) (place >>> 32));
    }

    @Override
    public Object[] previous(long place) {
        return Membership.block(previousOf(store), place).columns;
    }

    public static Layer previousOf(Store store) {
        if (store.previous == null) {
            throw new IllegalStateException(store + " keeps no previous values. Declare it with interpolated = true.");
        }
        return store.previous;
    }
}
