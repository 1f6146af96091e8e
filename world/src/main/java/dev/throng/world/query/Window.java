package dev.throng.world.query;

import dev.throng.world.Cluster;
import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.column.Differences;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Table;

/**
 * A cluster's rows of a component that is not in tables, gathered into 64-row columns and written back afterwards. So a
 * raw loop works whatever the storage. Only the cells that changed go back, or they would undo writes by handle.
 */
final class Window {
    static final int CLOSED = 0;
    static final int READ = 1;
    static final int WRITTEN = 2;

    final Block block;

    /** Read without a lock by threads that write different slots of one cluster. */
    volatile int state;

    private final TypeStore store;
    private final Block unwritten;

    Window(TypeStore store) {
        this.store = store;
        block = new Block(store.type.fields(), Cluster.SIZE);
        unwritten = new Block(store.type.fields(), Cluster.SIZE);
    }

    /** Goes up to a state. */
    void open(int wanted, Table table, int word) {
        for (int slot = 0; state == CLOSED && slot < Cluster.SIZE; slot++) {
            int row = (word << 6) + slot;
            int at = row < table.size() ? store.rowOf(table, row) : -1;
            if (at >= 0) {
                store.values.at(0).copy(at, block, slot);
            } else {
                block.zero(slot);
            }
        }
        if (wanted == WRITTEN && state != WRITTEN) {
            block.copy(0, unwritten, 0, Cluster.SIZE);
        }
        state = Math.max(state, wanted);
    }

    void close(Table table, int word) {
        long present = state == WRITTEN ? store.presentWord(table, word) : 0;
        for (int c = 0; present != 0 && c < block.columns.length; c++) {
            Object column = block.columns[c];
            Object target = store.values.at(0).columns[c];
            for (long left = Differences.among(present, column, unwritten.columns[c], 0); left != 0; left &= left - 1) {
                int slot = Long.numberOfTrailingZeros(left);
                ColumnArrays.copy(column, slot, target, store.rowOf(table, (word << 6) + slot));
            }
        }
        block.release(0, Cluster.SIZE);
        unwritten.release(0, Cluster.SIZE);
        state = CLOSED;
    }
}
