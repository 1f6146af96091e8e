package dev.throng.world.query;

import dev.throng.world.Cluster;
import dev.throng.world.column.Block;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Table;

/**
 * A cluster's rows of a component that is not in tables, gathered into 64-row columns and written back afterwards. So a
 * raw loop works whatever the storage.
 */
final class Window {
    final Block block;
    boolean loaded;
    boolean written;

    private final Store store;

    Window(Store store) {
        this.store = store;
        block = new Block(store.type.fields(), Cluster.SIZE);
    }

    void load(Table table, int word) {
        for (int slot = 0; slot < Cluster.SIZE; slot++) {
            int row = (word << 6) + slot;
            int at = row < table.size() ? store.rowOf(table, row) : -1;
            if (at >= 0) {
                store.values.at(0).copy(at, block, slot);
            } else {
                block.zero(slot);
            }
        }
        loaded = true;
    }

    void unload(Table table, int word) {
        for (long left = written ? store.presentWord(table, word) : 0; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            block.copy(slot, store.values.at(0), store.rowOf(table, (word << 6) + slot));
        }
        block.release(0, Cluster.SIZE);
        loaded = false;
        written = false;
    }
}
