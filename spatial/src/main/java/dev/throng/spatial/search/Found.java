package dev.throng.spatial.search;

import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Keys;
import java.util.Arrays;

/** The ids and keys of hits. Keys are in halves, so that a kernel can write them, and only as many as are needed. */
public final class Found {
    public int size;
    public int[] ids = Capacity.NO_INTS;

    int[] high = Capacity.NO_INTS;
    /** One of the forms of {@link Keys}. */
    int form;

    private int[] low = Capacity.NO_INTS;

    public long key(int i) {
        return form == Keys.IDS ? ids[i] : Keys.join(high[i], form == Keys.HIGH ? ids[i] : low[i]);
    }

    void reserve(int more) {
        if (size + more > ids.length) {
            ids = Capacity.atLeast(ids, size + more);
            high = Arrays.copyOf(high, ids.length);
        }
    }

    void add(Engine engine, int slot) {
        addRow(
                engine.items,
                engine.packed.rows[slot],
                engine.items.keys.form == Keys.IDS ? 0 : engine.packed.high[slot]);
    }

    void addRow(Items items, int row) {
        addRow(items, row, items.keys.form == Keys.IDS ? 0 : items.keys.high[row]);
    }

    private void addRow(Items items, int row, int highHalf) {
        reserve(1);
        ids[size] = items.ids.idOf(row);
        high[size] = highHalf;
        if (form == Keys.FULL) {
            low = Capacity.atLeast(low, size + 1);
            low[size] = (int) items.key(row);
        }
        size++;
    }

    /** Drops the hits from {@code from} on whose keys fail. The low halves of keys must be ids. */
    void sift(int from, Sieve sieve) {
        int kept = from;
        for (int i = from; i < size; i++) {
            boolean passes = sieve.passes(key(i));
            ids[kept] = ids[i];
            high[kept] = high[i];
            kept += passes ? 1 : 0;
        }
        size = kept;
    }
}
