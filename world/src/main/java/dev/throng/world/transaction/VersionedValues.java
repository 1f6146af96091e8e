package dev.throng.world.transaction;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.index.IndexScan;
import dev.throng.world.index.SortKey;
import dev.throng.world.schema.AllowedChanges;
import dev.throng.world.schema.Conversion;
import org.jspecify.annotations.Nullable;

/** All values of one versioned type. Only its draft may change it, and once it is published nothing does. */
public final class VersionedValues {
    public final ComponentType<?> type;

    /** Stands for this version in the nodes that it has made, which must not keep it alive. */
    private final Object draft = new Object();

    /** By column. */
    private final @Nullable Treap[] orders;

    private Trie rows = Trie.empty(draft);
    private volatile @Nullable VersionedValues converted;

    VersionedValues(ComponentType<?> type) {
        this.type = type;
        orders = new Treap[type.fields().size()];
    }

    /** Returns a version that starts out the same, and shares what it does not change. */
    VersionedValues next() {
        VersionedValues next = new VersionedValues(type);
        next.rows = rows;
        System.arraycopy(orders, 0, next.orders, 0, orders.length);
        return next;
    }

    /** Returns an entity's value, or null. A singleton's is that of no entity. */
    public @Nullable Block get(long entity) {
        Trie.Row row = rows.get(Handles.index(entity));
        return row == null || row.entity() != entity ? null : row.value();
    }

    boolean holdsIndex(int index) {
        return rows.get(index) != null;
    }

    void put(long entity, Block value) {
        replace(Handles.index(entity), new Trie.Row(entity, value));
    }

    void replace(int index, Trie.@Nullable Row row) {
        Trie.Row old = rows.get(index);
        rows = rows.with(index, row, draft);
        for (Field<?> field : type.fields()) {
            int c = field.column();
            if (field.isIndexed() && old != null) {
                orders[c] = Treap.remove(orders[c], SortKey.of(field, old.value()), old.entity(), draft);
            }
            if (field.isIndexed() && row != null) {
                orders[c] = Treap.insert(orders[c], SortKey.of(field, row.value()), row.entity(), draft);
            }
        }
    }

    public LongList holders() {
        LongList holders = new LongList();
        rows.forEach(row -> holders.add(row.entity()));
        return holders;
    }

    public LongList scan(IndexScan scan) {
        LongList found = new LongList();
        Treap.scan(orders[scan.field().column()], scan, found);
        return found;
    }

    /** Returns it in the layout of the program's type, where the world still has it as it was saved. */
    VersionedValues as(ComponentType<?> wanted) {
        VersionedValues known = type.equals(wanted) ? this : converted;
        if (known != null && known.type.equals(wanted)) {
            return known;
        }
        for (Field<?> field : wanted.fields()) {
            if (field.onDeath() != null
                    && type.fields().stream()
                            .noneMatch(saved -> saved.name().equals(field.name()) && saved.onDeath() != null)) {
                throw new IllegalStateException(wanted + " was saved before " + field + " became a link, and the world "
                        + "has not used it yet. Name it in the builder's types.");
            }
        }
        Conversion conversion = new Conversion(type, wanted, new AllowedChanges());
        VersionedValues made = new VersionedValues(wanted);
        rows.forEach(row -> {
            Block value = new Block(wanted.fields(), 1);
            conversion.convert(row.value(), 0, value, 0);
            made.put(row.entity(), value);
        });
        converted = made;
        return made;
    }
}
