package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.ItemKeys;
import dev.throng.spatial.item.Items;
import java.util.Arrays;

/** The ids and keys of hits. Keys are in halves, so that a kernel can write them, and only as many as are needed. */
public class FoundHits {
    public int size;
    public int[] ids = ArraySizes.NO_INTS;

    int[] high = ArraySizes.NO_INTS;
    /** The row in which each was found, unless rows were ids. It only saves a search, and may be wrong. */
    protected int[] rows = ArraySizes.NO_INTS;

    /** One of the forms of {@link ItemKeys}. */
    public int form;

    private int[] low = ArraySizes.NO_INTS;

    public long key(int i) {
        return form == ItemKeys.IDS ? ids[i] : ItemKeys.join(high[i], form == ItemKeys.HIGH ? ids[i] : low[i]);
    }

    void reserve(int more) {
        if (size + more > ids.length) {
            ids = ArraySizes.atLeast(ids, size + more);
            high = Arrays.copyOf(high, ids.length);
            rows = Arrays.copyOf(rows, ids.length);
        }
    }

    /** Copies a hit to an earlier position. */
    void move(int from, int to) {
        ids[to] = ids[from];
        high[to] = high[from];
        rows[to] = rows[from];
        if (form == ItemKeys.FULL) {
            low[to] = low[from];
        }
    }

    public void add(SearchedIndex index, int slot) {
        addRow(
                index.items,
                index.packed.rows[slot],
                index.items.keys.form == ItemKeys.IDS ? 0 : index.packed.high[slot]);
    }

    public void addRow(Items items, int row) {
        addRow(items, row, items.keys.form == ItemKeys.IDS ? 0 : items.keys.high[row]);
    }

    private void addRow(Items items, int row, int highHalf) {
        reserve(1);
        ids[size] = items.ids.idOf(row);
        high[size] = highHalf;
        rows[size] = row;
        if (form == ItemKeys.FULL) {
            low = ArraySizes.atLeast(low, size + 1);
            low[size] = (int) items.key(row);
        }
        size++;
    }

    /** Turns the rows that a kernel wrote, from {@code from} on, into ids. */
    void rowsToIds(int from, int[] idOfRow) {
        int[] ids = this.ids;
        int[] rows = this.rows;
        for (int i = from, end = size; i < end; i++) {
            int row = ids[i];
            rows[i] = row;
            ids[i] = idOfRow[row];
        }
    }

    /** Drops the hits from {@code from} on whose keys fail. The low halves of keys must be ids. */
    void applyFilter(int from, FilterConditions conditions) {
        int kept = from;
        for (int i = from; i < size; i++) {
            boolean passes = conditions.passes(key(i));
            ids[kept] = ids[i];
            high[kept] = high[i];
            rows[kept] = rows[i];
            kept += passes ? 1 : 0;
        }
        size = kept;
    }
}
