package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.storage.Store;
import dev.throng.world.storage.Stores;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;

/**
 * One component by handle, for one caller. Each way of finding a row has a class of its own, so that a generated
 * accessor, which sees only one of them, inlines none of the others. The benchmarks read-dense, read-table and spawn
 * hold this shape.
 */
public abstract class HandleAccess implements ComponentAccess {
    final Core core;
    final HandleTable handles;
    final Membership membership;
    final Store store;
    final Gate gate;
    Layer layer;

    private final boolean writable;

    private HandleAccess(Core core, Store store, Gate gate, boolean writable) {
        this.core = core;
        this.store = store;
        this.gate = gate;
        this.writable = writable && !store.type.isStaged();
        handles = core.handles;
        membership = core.membership;
        layer = store.values;
    }

    public static HandleAccess of(Core core, Store store, Gate gate, boolean writable) {
        if (store.type.role() == ComponentType.Role.SINGLETON) {
            return new Single(core, store, gate, writable);
        }
        Stores.requireRole(store.type, ComponentType.Role.COMPONENT);
        return store.keyed == null
                ? new InTables(core, store, gate, writable)
                : new Keyed(core, store, store.keyed, gate, writable);
    }

    /** Returns the entity's cell, or -1. */
    abstract long find(long entity);

    RuntimeException lacks(long entity) {
        return core.lacks(entity, store.type);
    }

    /** Reads from a copy of the values from now on. */
    public final void readFrom(Layer copy) {
        layer = copy;
    }

    @Override
    public final ComponentType<?> type() {
        return store.type;
    }

    @Override
    public final boolean has(long entity) {
        gate.toRead();
        return find(entity) >= 0;
    }

    @Override
    public final int count() {
        gate.toRead();
        return store.count();
    }

    @Override
    public final long locate(long entity) {
        gate.toRead();
        return require(entity);
    }

    /** Returns the entity's cell, or throws. */
    long require(long entity) {
        long cell = find(entity);
        if (cell < 0) {
            throw lacks(entity);
        }
        return cell;
    }

    @Override
    public final long locateForWrite(long entity) {
        checkWrite();
        long cell = require(entity);
        touch(entity);
        return cell;
    }

    final void checkWrite() {
        gate.toWrite();
        if (!writable) {
            Stores.requireUnstaged(store.type, "An accessor");
            throw new IllegalStateException("This system declares only that it reads " + store + ". Take a writer.");
        }
    }

    final void touch(long entity) {
        if (store.shadow != null) {
            long place = handles.payload(entity);
            store.touch(core.tables.at(place), Place.row(place));
        }
    }

    @Override
    public final void finishAdd(long entity) {
        gate.toReshape();
        if (store.hasRules) {
            membership.checkAdded(store, entity);
        }
        membership.finishAdd(store, entity);
    }

    @Override
    public final Object[] columns(long place) {
        return columns(layer, place);
    }

    /** The block 0 stands for a layer's only one. */
    private static Object[] columns(Layer layer, long cell) {
        int block = (int) (cell >>> 32);
        return block == 0 ? layer.soleColumns() : layer.columns(block);
    }

    @Override
    public final Object[] previous(long place) {
        return columns(previousOf(store), place);
    }

    public static Layer previousOf(Store store) {
        if (store.previous == null) {
            throw new IllegalStateException(store + " keeps no previous values. Declare it with interpolated = true.");
        }
        return store.previous;
    }

    private static final class InTables extends HandleAccess {
        InTables(Core core, Store store, Gate gate, boolean writable) {
            super(core, store, gate, writable);
        }

        /** A copy has a block wherever the values have one, so this looks up what {@link #columns} will. */
        @Override
        long find(long entity) {
            if (isInOneTable()) {
                long row = handles.mismatch(entity, layer.solePlace());
                return Place.isWithinTable(row) ? Membership.cell(0, (int) row) : -1;
            }
            long place = handles.payload(entity);
            return place >= 0 && layer.has(Place.table(place)) ? cell(place) : -1;
        }

        /** Apart from {@link #find}, so that the JIT sees tests that never fail. */
        @Override
        long require(long entity) {
            long place = handles.payload(entity);
            if (place < 0 || layer.lacks(Place.table(place))) {
                throw lacks(entity);
            }
            return cell(place);
        }

        @Override
        public boolean isInOneTable() {
            return layer.solePlace() >= 0;
        }

        @Override
        public long locateInOneTable(long entity) {
            gate.toRead();
            return requireInOneTable(entity);
        }

        @Override
        public long locateInOneTableForWrite(long entity) {
            checkWrite();
            long cell = requireInOneTable(entity);
            touch(entity);
            return cell;
        }

        private long requireInOneTable(long entity) {
            long row = handles.mismatch(entity, layer.solePlace());
            if (!isInOneTable() || !Place.isWithinTable(row)) {
                return require(entity);
            }
            return Membership.cell(0, (int) row);
        }

        private static long cell(long place) {
            return Membership.cell(Place.table(place), Place.row(place));
        }

        @Override
        public long beginAdd(long entity) {
            gate.toReshape();
            return membership.addToTable(store, entity);
        }

        @Override
        public boolean remove(long entity) {
            gate.toReshape();
            return membership.removeFromTable(store, entity);
        }
    }

    private static final class Keyed extends HandleAccess {
        private final KeyedRows rows;

        Keyed(Core core, Store store, KeyedRows rows, Gate gate, boolean writable) {
            super(core, store, gate, writable);
            this.rows = rows;
        }

        /** The block is plainly 0, so a loop looks it up only once. */
        @Override
        long find(long entity) {
            if (rows.isOwnedBy(entity)) {
                return Membership.cell(0, Handles.index(entity));
            }
            int row = handles.contains(entity) ? rows.row(Handles.index(entity)) : -1;
            return row < 0 ? -1 : Membership.cell(0, row);
        }

        @Override
        public long beginAdd(long entity) {
            gate.toReshape();
            return membership.addKeyed(store, rows, entity);
        }

        @Override
        public boolean remove(long entity) {
            gate.toReshape();
            return membership.removeKeyed(store, rows, entity);
        }
    }

    private static final class Single extends HandleAccess {
        Single(Core core, Store store, Gate gate, boolean writable) {
            super(core, store, gate, writable);
        }

        @Override
        long find(long entity) {
            return entity == Entity.NONE ? 0 : -1;
        }

        @Override
        RuntimeException lacks(long entity) {
            return new IllegalArgumentException(store + " is a singleton, and is reached with Entity.NONE.");
        }

        @Override
        public long beginAdd(long entity) {
            throw cannotReshape();
        }

        @Override
        public boolean remove(long entity) {
            throw cannotReshape();
        }

        private RuntimeException cannotReshape() {
            gate.toReshape();
            return new IllegalArgumentException(store + " is a singleton, so it cannot be added or removed.");
        }
    }
}
