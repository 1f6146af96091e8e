package dev.throng.world.storage;

import dev.throng.collections.IntList;
import dev.throng.world.ComponentStore;
import dev.throng.world.ComponentType;
import dev.throng.world.Entities;
import dev.throng.world.column.Block;
import dev.throng.world.column.CellAccess;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.table.TableSet;

/** A dense or sparse store with no world. */
public final class StandaloneStore<R> implements ComponentStore<R> {
    private final ComponentType<R> type;
    private final KeyedRows rows;
    private final Block block;
    private final boolean sparse;
    private final int limit;
    private final ComponentAccess access = new ByKey();

    private StandaloneStore(ComponentType<R> type, boolean sparse, int limit) {
        this.type = type;
        this.limit = limit;
        this.sparse = sparse;
        rows = sparse ? new SparseRows() : new DenseRows(false);
        block = new Block(type.fields(), 0);
        rows.attach(block);
    }

    public static <R> StandaloneStore<R> growing(ComponentType<R> type, boolean sparse) {
        return new StandaloneStore<>(type, sparse, Entities.MAX_ENTITIES);
    }

    public static <R> StandaloneStore<R> fixed(ComponentType<R> type, boolean sparse, int capacity) {
        StandaloneStore<R> store = new StandaloneStore<>(type, sparse, TableSet.checkCapacity(capacity));
        store.rows.resize(capacity);
        return store;
    }

    @Override
    public boolean add(int key, R value) {
        type.codec().check(value);
        int row = (int) access.beginAdd(key);
        if (row >= 0) {
            type.codec().write(value, block.columns, row);
        }
        return row >= 0;
    }

    @Override
    public void set(int key, R value) {
        if (!add(key, value)) {
            type.codec().write(value, block.columns, rows.row(key));
        }
    }

    @Override
    public R get(int key) {
        return type.codec().read(block.columns, (int) access.locate(key));
    }

    @Override
    public boolean has(int key) {
        return rows.row(key) >= 0;
    }

    @Override
    public boolean remove(int key) {
        return rows.remove(key);
    }

    @Override
    public int count() {
        return rows.count();
    }

    @Override
    public void clear() {
        rows.clear();
    }

    @Override
    public IntList keys(IntList into) {
        into.clear();
        for (int row = rows.nextRow(0); row >= 0; row = rows.nextRow(row + 1)) {
            into.add(rows.key(row));
        }
        return into;
    }

    @Override
    public ComponentAccess access() {
        return access;
    }

    private final class ByKey implements CellAccess {
        @Override
        public ComponentType<?> type() {
            return type;
        }

        @Override
        public boolean has(long key) {
            return key == (int) key && StandaloneStore.this.has((int) key);
        }

        @Override
        public int count() {
            return rows.count();
        }

        @Override
        public boolean remove(long key) {
            return key == (int) key && StandaloneStore.this.remove((int) key);
        }

        @Override
        public long locate(long key) {
            if (!has(key)) {
                throw new IllegalArgumentException("The key " + key + " has no " + type + ". Check has(key) first.");
            }
            return rows.row((int) key);
        }

        @Override
        public long locateForWrite(long key) {
            return locate(key);
        }

        @Override
        public long beginAdd(long key) {
            if (sparse ? key != (int) key : key < 0 || key >= limit) {
                throw new IllegalArgumentException("The key " + key + " is outside this store of " + type
                        + ", which takes "
                        + (sparse ? "any int." : "0 to " + (limit - 1) + ". A sparse store takes any int."));
            }
            if (rows.count() == limit && !has(key)) {
                throw new IllegalStateException("This store of " + type + " is full: its capacity is " + limit + ".");
            }
            return rows.add((int) key);
        }

        @Override
        public void finishAdd(long key) {
            // Nothing watches a store that has no world.
        }

        @Override
        public Object[] columns(long place) {
            return block.columns;
        }

        @Override
        public Object[] previous(long place) {
            return block.columns;
        }
    }
}
