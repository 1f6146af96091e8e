package dev.throng.spatial.item;

import java.util.Arrays;

/** The rows that changed since the last update, as long as they are few enough to be worth patching one by one. */
public final class ChangedRows {
    /** Whether an update is due. Volatile, since the first of several readers may be the one to do it. */
    public volatile boolean pending = true;
    /** Whether the list was given up in favour of a rebuild. */
    public boolean all = true;
    /** The changed rows, possibly with repeats. */
    public int[] rows = ArraySizes.NO_INTS;

    public int count;

    public void noteAll() {
        all = true;
        if (!pending) {
            pending = true;
        }
    }

    void note(int row, int size) {
        if (!all && makeRoom(1, size)) {
            rows[count++] = row;
        }
    }

    /** Makes room for more rows, or gives up the list and returns false. */
    boolean makeRoom(int more, int size) {
        if (all || count + more > size / 8 + 4) {
            noteAll();
            return false;
        }
        if (!pending) {
            pending = true;
        }
        if (count + more > rows.length) {
            rows = Arrays.copyOf(rows, Math.min(ArraySizes.ample(count + more), size / 7 + 4));
        }
        return true;
    }

    void clear() {
        count = 0;
        all = false;
    }
}
