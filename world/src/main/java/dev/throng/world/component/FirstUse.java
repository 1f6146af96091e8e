package dev.throng.world.component;

import dev.throng.world.ComponentType;
import dev.throng.world.Saving;
import dev.throng.world.column.Block;
import dev.throng.world.schema.AllowedChanges;
import dev.throng.world.schema.Conversion;
import dev.throng.world.schema.Layouts;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The first use of a type whose values came from a save before the world had met it. The store stays where it is, in
 * the storage in which it was saved, and takes on the type's layout.
 */
public final class FirstUse {
    private FirstUse() {}

    /** Returns the store's values in the type's layout, and changes nothing if that is refused. */
    public static Layer convert(TableSet tables, TypeStore store, ComponentType<?> type) {
        Conversion conversion = new Conversion(store.type, type, new AllowedChanges());
        if (!conversion.keepsHolders()) {
            conversion.checkLoss("it was a " + store.type.role() + " and is now a " + type.role());
        }
        Layer converted = new Layer(type.fields());
        boolean same = Layouts.sameColumns(store.type.fields(), type.fields())
                && store.type.version() == type.version()
                && type.saving() != Saving.TRANSIENT;
        if (same) {
            return store.values;
        }
        forEachBlock(tables, store, (id, rows) -> {
            Block block = open(converted, store, id);
            rows.forEach(row -> conversion.convert(store.values.at(id), row, block, row));
        });
        return converted;
    }

    /** Gives the number of each of a store's blocks, with the rows of it that are in use. */
    public static void forEachBlock(TableSet tables, TypeStore store, BiConsumer<Integer, IntStream> visitor) {
        KeyedRows keyed = store.keyed;
        if (keyed != null) {
            visitor.accept(0, IntStream.iterate(keyed.nextRow(0), row -> row >= 0, row -> keyed.nextRow(row + 1)));
            return;
        }
        for (Table table : tables.ordered()) {
            if (store.canBeIn(table)) {
                visitor.accept(table.id, IntStream.range(0, table.size()));
            }
        }
    }

    /** Returns what a save held for readers that this program lacks, in the type's layout; or null if there is nothing. */
    public static @Nullable UnreadQueue convertUnread(TypeStore store, ComponentType<?> type) {
        UnreadQueue saved = store.watchers.inbox;
        if (saved == null) {
            return null;
        }
        Conversion conversion = new Conversion(store.type, type, new AllowedChanges());
        UnreadQueue converted = new UnreadQueue(type);
        converted.readers.addAll(saved.readers);
        converted.dropped = saved.dropped;
        Block value = new Block(type.fields(), 1);
        for (int row = 0; row < saved.size(); row++) {
            conversion.convert(saved.block, row, value, 0);
            converted.post(value, 0, saved.entities.get(row), saved.realm(row));
        }
        return converted;
    }

    private static Block open(Layer layer, TypeStore store, int id) {
        Block block = layer.open(id);
        block.resize(store.values.at(id).capacity());
        return block;
    }
}
