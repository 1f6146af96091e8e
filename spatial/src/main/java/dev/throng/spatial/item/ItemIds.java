package dev.throng.spatial.item;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Maps ids to rows. While ids are dense, an item's row is its id. Otherwise rows are given out in turn and found
 * through a hash table, so that memory follows the number of items and not the highest id. A removed item keeps its row
 * until the rows are compacted, so the table never deletes.
 */
public final class ItemIds {
    /** Differs from run to run, so that nobody can choose ids that collide. No result depends on the table's order. */
    private static final long SALT = new SplittableRandom().nextLong();

    /** Whether each row is its item's id. */
    public boolean direct = true;
    /** The id of each row, unless direct. */
    public int[] ofRow = ArraySizes.NO_INTS;

    /** The rows below this are in order of id. */
    int sortedRows;
    /** One more than a row, or 0, by the hash of the row's id. Half as long again as {@link #ofRow}. */
    int[] table = ArraySizes.NO_INTS;

    private boolean wasMapped;

    public int idOf(int row) {
        return direct ? row : ofRow[row];
    }

    /** Returns the row that an id has or had, which may be empty or past the limit, or else a negative number. */
    int rowOf(int id) {
        return direct ? id : table[position(id)] - 1;
    }

    /** Stops being direct, with each row keeping its id. */
    void map(int rows, int capacity) {
        direct = false;
        allocate(capacity);
        for (int row = 0; row < rows; row++) {
            ofRow[row] = row;
        }
        sortedRows = rows;
        rehash(rows);
    }

    /** Becomes direct. The arrays go the first time, and stay in an index that changes back and forth. */
    void unmap() {
        direct = true;
        if (!wasMapped) {
            ofRow = ArraySizes.NO_INTS;
            table = ArraySizes.NO_INTS;
        }
        wasMapped = true;
    }

    void append(int id, int row) {
        if (sortedRows == row && (row == 0 || ofRow[row - 1] < id)) {
            sortedRows++;
        }
        ofRow[row] = id;
        table[position(id)] = row + 1;
    }

    void clear() {
        sortedRows = 0;
        if (!direct) {
            rehash(0);
        }
    }

    void rehash(int rows) {
        Arrays.fill(table, 0);
        for (int row = 0; row < rows; row++) {
            table[position(ofRow[row])] = row + 1;
        }
    }

    void setCapacity(int rows, int capacity) {
        if (!direct) {
            allocate(capacity);
            rehash(rows);
        }
    }

    void copyFrom(ItemIds other, int rows, int capacity) {
        direct = other.direct;
        sortedRows = other.sortedRows;
        if (!direct) {
            allocate(capacity);
            System.arraycopy(other.ofRow, 0, ofRow, 0, rows);
            if (table.length == other.table.length) {
                System.arraycopy(other.table, 0, table, 0, table.length);
            } else {
                rehash(rows);
            }
        }
    }

    long bytes() {
        return 4L * ofRow.length + 4L * table.length;
    }

    private void allocate(int capacity) {
        if (ofRow.length != capacity || table.length == 0) {
            ofRow = Arrays.copyOf(ofRow, capacity);
            table = new int[capacity + capacity / 2 + 1];
        }
    }

    /** Returns where in the table an id is, or would go. */
    private int position(int id) {
        int[] table = this.table;
        long mixed = (id ^ SALT) * 0x9E3779B97F4A7C15L;
        int at = (int) (((((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32) * table.length) >>> 32);
        while (table[at] != 0 && ofRow[table[at] - 1] != id) {
            at = at + 1 == table.length ? 0 : at + 1;
        }
        return at;
    }
}
