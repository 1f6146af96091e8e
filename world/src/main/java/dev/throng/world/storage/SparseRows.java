package dev.throng.world.storage;

import dev.throng.collections.IntIntMap;
import dev.throng.world.column.Block;
import java.util.Arrays;

/** A hash leads from the key into packed rows. */
public final class SparseRows extends KeyedRows {
    private final IntIntMap rowOfKey = new IntIntMap();
    private int[] keyOfRow = {};

    @Override
    public int row(int key) {
        return rowOfKey.get(key, -1);
    }

    @Override
    public int key(int row) {
        return keyOfRow[row];
    }

    @Override
    public int nextRow(int from) {
        return from < count ? from : -1;
    }

    @Override
    public int extent() {
        return count;
    }

    @Override
    public int add(int key) {
        if (rowOfKey.containsKey(key)) {
            return -1;
        }
        if (count == capacity) {
            grow(count + 1);
        }
        rowOfKey.put(key, count);
        keyOfRow[count] = key;
        return count++;
    }

    @Override
    public boolean remove(int key) {
        int row = count == 0 ? -1 : row(key);
        if (row < 0) {
            return false;
        }
        rowOfKey.remove(key);
        int last = --count;
        if (row == last) {
            release(row, row + 1);
        } else {
            for (Block block : blocks) {
                block.move(last, block, row);
            }
            keyOfRow[row] = keyOfRow[last];
            rowOfKey.put(keyOfRow[row], row);
        }
        return true;
    }

    @Override
    public void clear() {
        super.clear();
        rowOfKey.clear();
    }

    @Override
    void fit(int rows) {
        if (rows == count) {
            rowOfKey.trim();
        }
        rowOfKey.ensureCapacity(rows);
        keyOfRow = Arrays.copyOf(keyOfRow, rows);
    }

    @Override
    public long bytes() {
        return rowOfKey.bytes() + 4L * keyOfRow.length;
    }
}
