package dev.throng.world.storage;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import java.util.Arrays;

/** The row is the key, beside a presence bit. */
public final class DenseRows extends KeyedRows {
    private final Bits present = new Bits();
    private final boolean keepsOwners;

    /** By key, one more than the generation of the entity that has the row, if that is kept and fits; or 0. */
    private char[] owners = {};

    /** Makes rows, which may spend 2 bytes each on {@link #isOwnedBy}. */
    public DenseRows(boolean keepsOwners) {
        this.keepsOwners = keepsOwners;
    }

    @Override
    public int row(int key) {
        return present.get(key) ? key : -1;
    }

    @Override
    public int key(int row) {
        return row;
    }

    @Override
    public int nextRow(int from) {
        return present.nextSet(from);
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
        if (!present.add(key)) {
            return -1;
        }
        count++;
        return key;
    }

    @Override
    int addEntity(long entity, HandleTable handles) {
        int key = Handles.index(entity);
        if (key >= capacity) {
            // Most entities are expected to get a dense component, so one step saves growing many times.
            grow(handles.slotCount());
        }
        if (key < owners.length) {
            int generation = Handles.generation(entity);
            owners[key] = generation < Character.MAX_VALUE ? (char) (generation + 1) : 0;
        }
        return add(key);
    }

    /** One small array stands in for the handle's slot and the presence bit. The benchmark read-dense holds this. */
    @Override
    public boolean isOwnedBy(long entity) {
        int index = Handles.index(entity);
        return index >= 0 && index < owners.length && owners[index] - 1L == entity >>> 32;
    }

    @Override
    public boolean remove(int key) {
        if (count == 0 || !present.remove(key)) {
            return false;
        }
        count--;
        release(key, key + 1);
        if (key < owners.length) {
            owners[key] = 0;
        }
        return true;
    }

    @Override
    public void clear() {
        super.clear();
        present.clear();
        Arrays.fill(owners, (char) 0);
    }

    /** Shrinking a world leaves entities at high indexes, which must still be reached. */
    @Override
    public void bound(int holders, int keys) {
        super.bound(Math.max(holders, keys), keys);
    }

    @Override
    void fit(int rows) {
        present.trim();
        present.ensureCapacity(rows);
        owners = Arrays.copyOf(owners, keepsOwners ? rows : 0);
    }

    @Override
    public long bytes() {
        return present.capacity() / 8 + 2L * owners.length;
    }
}
