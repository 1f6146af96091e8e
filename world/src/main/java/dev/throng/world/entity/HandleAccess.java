package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.column.CellAccess;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;

/**
 * One component by handle, for one caller. Each way of finding a row has a class of its own, so that a generated
 * accessor, which sees only one of them, inlines none of the others. The benchmarks read-dense, read-table and spawn
 * hold this shape.
 */
public abstract class HandleAccess implements CellAccess {
    final EntityDirectory directory;
    final Membership membership;
    final HandleTable handles;
    final TypeStore store;
    final AccessGuard guard;
    Layer layer;

    private final boolean writable;

    /** What every kind of access is made from. */
    private record Parts(
            EntityDirectory directory, Membership membership, TypeStore store, AccessGuard guard, boolean writable) {}

    private HandleAccess(Parts parts) {
        directory = parts.directory;
        membership = parts.membership;
        store = parts.store;
        guard = parts.guard;
        writable = parts.writable && !store.type.isStaged();
        handles = directory.handles;
        layer = store.values;
    }

    public static HandleAccess of(
            EntityDirectory directory, Membership membership, TypeStore store, AccessGuard guard, boolean writable) {
        Parts parts = new Parts(directory, membership, store, guard, writable);
        if (store.type.role() == ComponentType.Role.SINGLETON) {
            return new Single(parts);
        }
        TypeStores.requireRole(store.type, ComponentType.Role.COMPONENT);
        return store.rule.isAligned() ? new InTables(parts) : new Keyed(parts);
    }

    /** Returns the entity's cell, or -1. */
    abstract long find(long entity);

    RuntimeException lacks(long entity) {
        return directory.lacks(entity, store.type);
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
        guard.toRead();
        return find(entity) >= 0;
    }

    @Override
    public final int count() {
        guard.toRead();
        return store.count();
    }

    @Override
    public final long locate(long entity) {
        guard.toRead();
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
        guard.toWrite();
        if (!writable) {
            TypeStores.requireUnstaged(store.type, "An accessor");
            throw new IllegalStateException("This system declares only that it reads " + store + ". Take a writer.");
        }
    }

    final void touch(long entity) {
        if (store.shadow != null) {
            long place = handles.payload(entity);
            store.touch(directory.tables.at(place), Place.row(place));
        }
    }

    @Override
    public long beginAdd(long entity) {
        guard.toReshape();
        return membership.beginAdd(store, entity);
    }

    @Override
    public boolean remove(long entity) {
        guard.toReshape();
        return membership.remove(store, entity);
    }

    @Override
    public final void finishAdd(long entity) {
        guard.toReshape();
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

    public static Layer previousOf(TypeStore store) {
        if (store.previous == null) {
            throw new IllegalStateException(store + " keeps no previous values. Declare it with interpolated = true.");
        }
        return store.previous;
    }

    private static final class InTables extends HandleAccess {
        InTables(Parts parts) {
            super(parts);
        }

        /** A copy has a block wherever the values have one, so this looks up what {@link #columns} will. */
        @Override
        long find(long entity) {
            if (isInOneTable()) {
                long row = handles.mismatch(entity, layer.solePlace());
                return Place.isWithinTable(row) ? Layer.cell(0, (int) row) : -1;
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
            guard.toRead();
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
            return Layer.cell(0, (int) row);
        }

        private static long cell(long place) {
            return Layer.cell(Place.table(place), Place.row(place));
        }
    }

    private static final class Keyed extends HandleAccess {
        private final KeyedRows rows;

        Keyed(Parts parts) {
            super(parts);
            rows = store.keyed;
        }

        /** The block is plainly 0, so a loop looks it up only once. */
        @Override
        long find(long entity) {
            if (rows.isOwnedBy(entity)) {
                return Layer.cell(0, Handles.index(entity));
            }
            int row = handles.contains(entity) ? rows.row(Handles.index(entity)) : -1;
            return row < 0 ? -1 : Layer.cell(0, row);
        }
    }

    private static final class Single extends HandleAccess {
        Single(Parts parts) {
            super(parts);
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
            guard.toReshape();
            return new IllegalArgumentException(store + " is a singleton, so it cannot be added or removed.");
        }
    }
}
