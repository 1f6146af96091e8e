package dev.throng.world.persist;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Storage;
import dev.throng.world.column.Block;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.runtime.Conversions;
import dev.throng.world.runtime.FieldList;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.storage.SparseRows;
import java.util.List;
import java.util.Map;

/** One type of a {@link State}, with whatever of it lives outside tables. */
public final class SavedType {
    public final ComponentType<Map<String, Object>> type;

    /** The holders of a component outside tables, by entity index. A singleton has the key 0. */
    public final KeyedRows keyed = new SparseRows();

    public final Block values;
    public final UnreadQueue inbox;

    public SavedType(ComponentType<Map<String, Object>> type) {
        this.type = type;
        values = new Block(type.fields(), 0);
        inbox = new UnreadQueue(type);
        keyed.attach(values);
    }

    public boolean isInTables() {
        return type.storage() == Storage.TABLE;
    }

    public boolean isSingleton() {
        return type.role() == ComponentType.Role.SINGLETON;
    }

    /** Gives a singleton its row. */
    public Block singleton() {
        if (keyed.add(0) >= 0) {
            values.zero(0);
        }
        return values;
    }

    /** Returns a row as {@link SavedEntity} shows it. */
    Map<String, Object> read(Block block, int row) {
        Map<String, Object> value = type.codec().read(block.columns, row);
        for (Field<?> field : type.fields()) {
            if (block.columns[field.column()] instanceof FieldList[] lists) {
                value.put(
                        field.name(),
                        value.get(field.name()) instanceof String[] names
                                ? List.of(names)
                                : Conversions.boxed(lists[row], Object.class));
            }
        }
        return value;
    }

    @Override
    public String toString() {
        return type.name();
    }
}
