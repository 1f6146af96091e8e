package dev.throng.world.schedule;

import dev.throng.collections.Bits;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Table;
import java.util.List;

/**
 * Brings scattered rows into the cache, just before a system visits them. A system's body is too long for the processor to look
 * past, so it would wait for each row in turn; a loop that only loads waits for many at once. The benchmark models-scale holds
 * this.
 */
final class RowPrefetch {
    /** The rows to fetch at a time. */
    static final int BATCH = 64;

    /** A smaller table stays in the cache anyway. */
    static final int LEAST_ROWS = 1 << 15;

    /** Keeps the JIT from dropping the loads. */
    long sum;

    void fetch(List<TypeStore> stores, Bits bound, Table table, int[] rows, int from, int to) {
        long loaded = 0;
        for (int at = from; at < to; at++) {
            loaded += table.entity(rows[at]);
        }
        for (int i = 0; i < stores.size(); i++) {
            TypeStore store = stores.get(i);
            if (bound.get(store.id) && store.isAlignedWith(table)) {
                for (Object column : store.values.at(store.blockOf(table)).columns) {
                    for (int at = from; at < to && !(column instanceof Object[]); at++) {
                        loaded += ColumnArrays.bits(column, rows[at]);
                    }
                }
            }
        }
        sum = loaded;
    }
}
