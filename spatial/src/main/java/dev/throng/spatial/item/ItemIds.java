package dev.throng.spatial.item;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Maps ids to rows. While ids are dense, an item's row is its id. Otherwise rows are given out in turn and found
 * through a hash table, so that memory follows the number of items and not the highest id. A removed item keeps its row
 * until the rows are compacted, so the table never deletes. After a load the rows are in order of slot, and the table is
 * made only if somebody asks for an id.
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

    /** After a load, a number above every id. Otherwise 0. */
    int loadedLimit;

    /** The rows of a load that are not in the table yet, or -1. Any of several readers may be the one to put them there. */
    private volatile int unhashedRows = -1;

    private boolean wasMapped;

    public int idOf(int row) {
        return direct ? row : ofRow[row];
    }

    /** Returns the row that an id has or had, which may be empty or past the limit, or else a negative number. */
    int rowOf(int id) {
        return direct ? id : lookUp(id);
    }

    private int lookUp(int id) {
        if (unhashedRows >= 0) {
            hashLoaded();
        }
        return !isIndexedById() ? table[position(id)] - 1 : id >= 0 && id < table.length ? table[id] - 1 : -1;
    }

    /** Says whether the table is long enough to do without hashing. No id is added to such a table. */
    private boolean isIndexedById() {
        return loadedLimit > 0 && loadedLimit <= table.length;
    }

    private synchronized void hashLoaded() {
        if (unhashedRows >= 0) {
            allocate(ofRow.length);
            rehash(unhashedRows);
            unhashedRows = -1;
        }
    }

    /** Gets ready for rows whose ids, all below a limit, the caller writes. */
    void load(int rows, int limit, int capacity) {
        direct = false;
        sortedRows = 0;
        loadedLimit = limit;
        ofRow = ofRow.length == capacity ? ofRow : new int[capacity];
        unhashedRows = rows;
    }

    /** Ends the state that a load leaves, and stays mapped unless told otherwise. */
    void unload(int rows, boolean mapped) {
        loadedLimit = 0;
        unhashedRows = -1;
        direct = !mapped;
        if (mapped) {
            allocate(ofRow.length);
            rehash(rows);
        }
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
        boolean byId = isIndexedById();
        for (int row = 0; row < rows; row++) {
            table[byId ? ofRow[row] : position(ofRow[row])] = row + 1;
        }
    }

    void setCapacity(int rows, int capacity) {
        if (!direct && loadedLimit == 0) {
            allocate(capacity);
            rehash(rows);
        }
    }

    void copyFrom(ItemIds other, int rows, int capacity) {
        unload(0, false);
        direct = other.direct;
        sortedRows = other.sortedRows;
        if (other.loadedLimit > 0) {
            load(rows, other.loadedLimit, capacity);
            System.arraycopy(other.ofRow, 0, ofRow, 0, rows);
        } else if (!direct) {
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
        int length = capacity + capacity / 2 + 1;
        ofRow = ofRow.length == capacity ? ofRow : Arrays.copyOf(ofRow, capacity);
        table = table.length == length ? table : new int[length];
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
