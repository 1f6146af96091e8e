package dev.throng.world.storage;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.column.Block;
import org.jspecify.annotations.Nullable;

/** Rows that are found by an {@code int} key, in any number of blocks that grow together. Each subclass is a kind of storage. */
public abstract class KeyedRows {
    Block[] blocks = {};
    int capacity;
    int count;

    private boolean references;
    private int bound;
    private @Nullable Runnable whenInhabited;

    /** Returns a key's row, or -1. */
    public abstract int row(int key);

    public abstract int key(int row);

    /** Returns the first row in use at or after this one, or -1. */
    public abstract int nextRow(int from);

    /** Returns one more than the highest row that can be in use. */
    public abstract int extent();

    /** Returns a new row for the key, holding leftovers; or -1 if it has one. */
    public abstract int add(int key);

    public abstract boolean remove(int key);

    /** Returns the bytes that it takes to find rows, without the blocks. */
    public abstract long bytes();

    /** Sizes what finds the rows for this many, and gives back the rest. */
    abstract void fit(int rows);

    /** As {@link #add}, for a live entity, whose index is its key. */
    int addEntity(long entity, HandleTable handles) {
        return add(Handles.index(entity));
    }

    /** Says that an entity is alive and that its row is its index. False leaves the question open. */
    public boolean isOwnedBy(long entity) {
        return false;
    }

    /** Takes these blocks in place of those that it had. */
    public final void attach(Block... blocks) {
        this.blocks = blocks;
        for (Block block : blocks) {
            block.resize(capacity);
            references |= block.references;
        }
    }

    /** Has someone told when there first is room for a row. */
    public final void whenInhabited(Runnable listener) {
        whenInhabited = listener;
    }

    public final boolean holdsObjects() {
        return references;
    }

    public final int count() {
        return count;
    }

    final void release(int from, int to) {
        for (int i = 0; references && i < blocks.length; i++) {
            blocks[i].release(from, to);
        }
    }

    public void clear() {
        release(0, extent());
        count = 0;
    }

    /** Makes the first growth allocate room for this many holders among this many keys, or at once if there are rows. */
    public void bound(int holders, int keys) {
        bound = holders;
        if (capacity > 0) {
            resize(Math.max(holders, rowsNeeded()));
        }
    }

    /** Makes room for at least this many rows. */
    final void grow(int needed) {
        resize(needed <= bound ? bound : Block.grown(capacity, needed));
    }

    final void resize(int rows) {
        capacity = rows;
        attach(blocks);
        fit(rows);
        if (rows > 0 && whenInhabited != null) {
            whenInhabited.run();
            whenInhabited = null;
        }
    }

    public final void trim() {
        resize(rowsNeeded());
    }

    private int rowsNeeded() {
        int last = -1;
        for (int row = nextRow(0); row >= 0; row = nextRow(row + 1)) {
            last = row;
        }
        return last + 1;
    }
}
