package dev.throng.world.persist;

import dev.throng.world.ComponentType;
import dev.throng.world.change.Shadow;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Packed rows of one component, in the layers that later ticks depend on. A transient one has no values here. */
final class ValuesImage {
    private static final Block EMPTY = new Block(List.of(), 0);

    private @Nullable ComponentType<?> type;
    private Block values = EMPTY;
    private Block previous = EMPTY;
    private Block synced = EMPTY;

    /** Whether some write was still waiting for its sync. Otherwise the synced values are the current ones. */
    private boolean unsynced;

    ComponentType<?> type() {
        return Objects.requireNonNull(type);
    }

    /** Stands for values that are all synced, without copying them. It cannot capture after that. */
    void share(ComponentType<?> type, Block values) {
        this.type = type;
        this.values = values;
        previous = values;
    }

    void begin(TypeStore store, int rows) {
        if (!store.type.equals(type)) {
            type = store.type;
            values = new Block(type.fields(), 0);
            previous = new Block(type.fields(), 0);
            synced = new Block(type.fields(), 0);
        }
        Shadow shadow = store.shadow;
        unsynced = shadow != null && !(shadow.touched.isUnmarked() && shadow.held.isUnmarked());
        if (!store.isTransient()) {
            values.ensure(rows);
            previous.ensure(store.previous == null ? 0 : rows);
            synced.ensure(unsynced ? rows : 0);
        }
    }

    void capture(TypeStore store, int block, int from, int to, int count) {
        if (store.isTransient()) {
            return;
        }
        store.values.at(block).copy(from, values, to, count);
        if (store.previous != null) {
            store.previous.at(block).copy(from, previous, to, count);
        }
        if (unsynced && store.shadow != null) {
            store.shadow.synced.at(block).copy(from, synced, to, count);
        }
    }

    void restore(TypeStore store, int block, int from, int to, int count) {
        if (store.isTransient()) {
            for (int layer = 0; layer < store.layers().size(); layer++) {
                for (int row = to; row < to + count; row++) {
                    store.layers().get(layer).at(block).zero(row);
                }
            }
            return;
        }
        values.copy(from, store.values.at(block), to, count);
        if (store.previous != null) {
            previous.copy(from, store.previous.at(block), to, count);
        }
        if (store.shadow != null) {
            (unsynced ? synced : values).copy(from, store.shadow.synced.at(block), to, count);
        }
    }
}
