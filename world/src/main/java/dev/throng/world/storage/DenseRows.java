package dev.throng.world.storage;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import java.util.Arrays;

/** The row is the key, beside a presence bit. */
public final class DenseRows extends KeyedRows {
    private final boolean keepsOwners;
    private long[] present = {};

    /** By key, one more than the generation of the entity that has the row, if that is kept and fits; or 0. */
    private char[] owners = {};

    /** Makes rows, which may spend 2 bytes each on {@link #isOwnedBy}. */
    public DenseRows(boolean keepsOwners) {
        this.keepsOwners = keepsOwners;
    }

    @Override
    public int row(int key) {
        return key >>> 6 < present.length && (present[key >>> 6] & 1L << key) != 0 ? key : -1;
    }

    @Override
    public int key(int row) {
        return row;
    }

    @Override
    public int nextRow(int from) {
        for (int word = from >>> 6; word < present.length; from = ++word << 6) {
            long rows = present[word] & -1L << from;
            if (rows != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(rows);
            }
        }
        return -1;
    }

    @Override
    public int extent() {
        return capacity;
    }

    @Override
    public int add(int key) {
        if (key >= capacity) {
            grow(key + 1);
        }
        return occupy(key);
    }

    private int occupy(int key) {
        long word = present[key >>> 6];
        if ((word & 1L << key) != 0) {
            return -1;
        }
        present[key >>> 6] = word | 1L << key;
        count++;
        return key;
    }

    @Override
    int addEntity(long entity, HandleTable handles) {
        if (Handles.index(entity) >= capacity) {
            // Most entities are expected to get a dense component, so one step saves growing many times.
            grow(handles.slotCount());
        }
        return addWithinExtent(entity);
    }

    /** Returns a new row for a live entity whose index is below the extent, or -1 if it has one. */
    public int addWithinExtent(long entity) {
        int key = Handles.index(entity);
        if (key < owners.length) {
            int generation = Handles.generation(entity);
            owners[key] = generation < Character.MAX_VALUE ? (char) (generation + 1) : 0;
        }
        return occupy(key);
    }

    /** One small array stands in for the handle's slot and the presence bit. The benchmark read-dense holds this. */
    @Override
    public boolean isOwnedBy(long entity) {
        int index = Handles.index(entity);
        return index >= 0 && index < owners.length && owners[index] - 1L == entity >>> 32;
    }

    @Override
    public boolean remove(int key) {
        if (!vacate(key)) {
            return false;
        }
        release(key, key + 1);
        return true;
    }

    /** As {@link #remove}, where no column holds objects. */
    public boolean vacate(int key) {
        if (row(key) < 0) {
            return false;
        }
        present[key >>> 6] ^= 1L << key;
        count--;
        if (key < owners.length) {
            owners[key] = 0;
        }
        return true;
    }

    @Override
    public void clear() {
        super.clear();
        Arrays.fill(present, 0);
        Arrays.fill(owners, (char) 0);
    }

    /** Shrinking a world leaves entities at high indexes, which must still be reached. */
    @Override
    public void bound(int holders, int keys) {
        super.bound(Math.max(holders, keys), keys);
    }

    @Override
    void fit(int rows) {
        present = Arrays.copyOf(present, (rows + 63) >>> 6);
        owners = Arrays.copyOf(owners, keepsOwners ? rows : 0);
    }

    @Override
    public long bytes() {
        return 8L * present.length + 2L * owners.length;
    }
}
