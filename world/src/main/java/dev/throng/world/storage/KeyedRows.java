package dev.throng.world.storage;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.IntIntMap;
import dev.throng.collections.IntList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.column.Block;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The rule that finds a key's row outside tables. Dense: the row is the key, beside a presence bit. Sparse: a hash leads
 * into packed rows. It grows and moves the rows of any number of blocks together.
 */
public final class KeyedRows {
    public final boolean sparse;

    private final Bits present = new Bits();
    private final IntIntMap rowOfKey = new IntIntMap();
    private final IntList keyOfRow = new IntList();
    private Block[] blocks = new Block[0];
    private boolean references;
    /** If owners are kept: by key, one more than the generation of the entity that has the row, if that fits, or 0. */
    private char[] owners = {};

    private boolean keepsOwners;
    private @Nullable Runnable whenInhabited;

    private int capacity;
    private int bound;
    private int count;

    public KeyedRows(boolean sparse) {
        this.sparse = sparse;
    }

    public void attach(Block block) {
        block.resize(capacity);
        references |= block.references;
        blocks = Arrays.copyOf(blocks, blocks.length + 1);
        blocks[blocks.length - 1] = block;
    }

    /** Lets go of every block, so that others can be attached. */
    public void detachAll() {
        blocks = new Block[0];
    }

    /** Has someone told when there first is room for a row. */
    public void whenInhabited(Runnable listener) {
        whenInhabited = listener;
    }

    public int count() {
        return count;
    }

    /** Returns one more than the highest row that can be in use. */
    public int extent() {
        return sparse ? count : capacity;
    }

    /** Returns a key's row, or -1. */
    public int row(int key) {
        if (sparse) {
            return rowOfKey.get(key, -1);
        }
        return present.get(key) ? key : -1;
    }

    /**
     * Spends 2 bytes a row on {@link #isOwnedBy}, for the dense rows of entities. Whoever adds a row must then call
     * {@link #noteOwner}.
     */
    void keepOwners() {
        keepsOwners = true;
    }

    /**
     * Says that an entity is alive and has a row, from one small array in place of its handle's slot and its presence
     * bit. False leaves the question open. The benchmark read-dense holds this.
     */
    public boolean isOwnedBy(long entity) {
        int index = Handles.index(entity);
        return index >= 0 && index < owners.length && owners[index] - 1L == entity >>> 32;
    }

    /** Says whether the owners, if they are kept, are exactly the entities that have rows. */
    public boolean ownersAgree(HandleTable handles) {
        for (int key = 0; key < owners.length; key++) {
            if (owners[key] != (present.get(key) ? owner(handles.handleAt(key)) : 0)) {
                return false;
            }
        }
        return true;
    }

    public void noteOwner(long entity) {
        if (Handles.index(entity) < owners.length) {
            owners[Handles.index(entity)] = owner(entity);
        }
    }

    private static char owner(long entity) {
        int generation = Handles.generation(entity);
        return generation < Character.MAX_VALUE ? (char) (generation + 1) : 0;
    }

    /** Returns the first row in use at or after this one, or -1. */
    public int nextRow(int from) {
        if (sparse) {
            return from < count ? from : -1;
        }
        return present.nextSet(from);
    }

    public int key(int row) {
        return sparse ? keyOfRow.get(row) : row;
    }

    /** Returns a new row for the key, holding leftovers; or -1 if it has one. */
    public int add(int key) {
        if (sparse) {
            return addSparse(key);
        }
        if (key >= capacity) {
            grow(key + 1);
        }
        if (!present.add(key)) {
            return -1;
        }
        count++;
        return key;
    }

    private int addSparse(int key) {
        if (rowOfKey.containsKey(key)) {
            return -1;
        }
        if (count == capacity) {
            grow(count + 1);
        }
        rowOfKey.put(key, count);
        keyOfRow.add(key);
        return count++;
    }

    public boolean remove(int key) {
        if (count == 0) {
            return false;
        } else if (sparse) {
            return removeSparse(key);
        } else if (!present.remove(key)) {
            return false;
        }
        count--;
        release(key, key + 1);
        if (key < owners.length) {
            owners[key] = 0;
        }
        return true;
    }

    private boolean removeSparse(int key) {
        int row = rowOfKey.get(key, -1);
        if (row < 0) {
            return false;
        }
        rowOfKey.remove(key);
        int last = --count;
        int lastKey = keyOfRow.removeLast();
        if (row == last) {
            release(row, row + 1);
        } else {
            for (Block block : blocks) {
                block.move(last, block, row);
            }
            keyOfRow.set(row, lastKey);
            rowOfKey.put(lastKey, row);
        }
        return true;
    }

    private void release(int from, int to) {
        if (references) {
            for (Block block : blocks) {
                block.release(from, to);
            }
        }
    }

    public void clear() {
        release(0, extent());
        present.clear();
        Arrays.fill(owners, (char) 0);
        rowOfKey.clear();
        keyOfRow.clear();
        count = 0;
    }

    /** Makes the first growth allocate this many rows, or at once if there are rows already. */
    public void bound(int rows) {
        bound = rows;
        if (capacity > 0) {
            resize(Math.max(rows, rowsNeeded()));
        }
    }

    public void allocate(int rows) {
        resize(Math.max(rows, capacity));
    }

    /** Makes room for at least this many rows. */
    public void grow(int needed) {
        resize(needed <= bound ? bound : Block.grown(capacity, needed));
    }

    private void resize(int rows) {
        for (Block block : blocks) {
            block.resize(rows);
        }
        if (sparse) {
            rowOfKey.ensureCapacity(rows);
            keyOfRow.ensureCapacity(rows);
        } else {
            present.ensureCapacity(rows);
            if (keepsOwners) {
                owners = Arrays.copyOf(owners, rows);
            }
        }
        capacity = rows;
        if (rows > 0 && whenInhabited != null) {
            whenInhabited.run();
            whenInhabited = null;
        }
    }

    public void trim() {
        present.trim();
        rowOfKey.trim();
        keyOfRow.trim();
        resize(rowsNeeded());
    }

    private int rowsNeeded() {
        int last = -1;
        for (int row = nextRow(0); row >= 0; row = nextRow(row + 1)) {
            last = row;
        }
        return last + 1;
    }

    /** Returns the bytes that it takes to find rows, without the blocks. */
    public long bytes() {
        return present.capacity() / 8 + rowOfKey.bytes() + 4L * keyOfRow.capacity() + 2L * owners.length;
    }
}
