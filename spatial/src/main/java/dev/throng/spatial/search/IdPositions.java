package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import java.util.Arrays;

/** Numbers ids in the order in which they first come, so that an item which several images find counts once. */
final class IdPositions {
    private static final int LEAST = 16;

    private int[] ids = ArraySizes.NO_INTS;
    private int size;

    /** One more than a position, or 0. Only the first {@link #cells} are in use, so clearing costs what filling did. */
    private int[] table = new int[LEAST];

    private int cells = LEAST;

    int size() {
        return size;
    }

    int id(int position) {
        return ids[position];
    }

    void clear() {
        Arrays.fill(table, 0, cells, 0);
        cells = LEAST;
        size = 0;
    }

    /** Returns the position of an id. For a new one, that is what the size was. */
    int add(int id) {
        int cell = cellOf(id);
        if (table[cell] != 0) {
            return table[cell] - 1;
        }
        ids = ArraySizes.atLeast(ids, size + 1);
        ids[size++] = id;
        table[cell] = size;
        if (2 * size > cells) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        Arrays.fill(table, 0, cells, 0);
        cells *= 4;
        table = table.length < cells ? new int[cells] : table;
        for (int position = 0; position < size; position++) {
            table[cellOf(ids[position])] = position + 1;
        }
    }

    private int cellOf(int id) {
        int cell = (id * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(cells - 1);
        while (table[cell] != 0 && ids[table[cell] - 1] != id) {
            cell = (cell + 1) & (cells - 1);
        }
        return cell;
    }
}
