package dev.throng.world.inspect;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.change.Shadow;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.component.Index;
import dev.throng.world.component.Indexes;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Mutators;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import java.util.function.Supplier;

/** Checks that the parts of a world agree with each other. */
public final class Invariants {
    private final EntityDirectory directory;
    private final Mutators mutators;

    private Invariants(EntityDirectory directory, Mutators mutators) {
        this.directory = directory;
        this.mutators = mutators;
    }

    public static void check(EntityDirectory directory, Mutators mutators, Indexes indexes) {

        Invariants invariants = new Invariants(directory, mutators);
        invariants.checkRows();
        directory.stores.all().forEach(invariants::checkStore);
        indexes.peek();
        for (Index index : indexes.all()) {
            require(index.isConsistent(), () -> "the index " + index.name + " does not match the values");
        }
    }

    private static void require(boolean holds, Supplier<String> otherwise) {
        if (!holds) {
            throw new IllegalStateException("The world is inconsistent: " + otherwise.get() + ".");
        }
    }

    private void checkRows() {
        int rows = 0;
        for (Table table : directory.tables.ordered()) {
            rows += table.size();
            for (int row = 0; row < table.size(); row++) {
                int id = table.ids()[row];
                require(
                        directory.handles.payloadAt(id) == Place.of(table, row),
                        () -> "the slot " + id + " does not lead to its row in " + table);
            }
            for (Mask mask : table.masks()) {
                require(mask.isConsistent(), () -> "a mask of " + table + " is miscounted, or marks an empty row");
            }
        }
        require(rows == mutators.spawner.count(), () -> "there are handles without rows");
    }

    private void checkStore(TypeStore store) {
        if (store.type.role() == ComponentType.Role.SINGLETON) {
            checkValues(store, store.values.at(0), 0);
            return;
        }
        int holders = 0;
        for (Table table : directory.tables.ordered()) {
            for (int row = 0; row < table.size(); row++) {
                int at = store.rowOf(table, row);
                require(
                        store.presence == null || store.presence.get(table, row) == (at >= 0),
                        () -> "queries have the wrong holders of " + store + " in " + table);
                require(at >= 0 || !store.disabled.get(table, row), () -> store + " is disabled where it is absent");
                require(at >= 0 || !store.keyed.isOwnedBy(table.entity(row)), () -> store + " has a wrong owner");
                if (at >= 0) {
                    holders++;
                    checkRow(store, table, row, at);
                }
            }
        }
        require(!store.quiet || store.isUnheard(), () -> store + " gained a watcher after it was sealed");
        require(holders == store.count(), () -> store + " has rows that belong to no entity");
    }

    private void checkRow(TypeStore store, Table table, int row, int at) {
        Block block = store.values.at(store.blockOf(table));
        require(
                store.rule.holder(store.blockOf(table), at) == table.ids()[row],
                () -> "a row of " + store + " belongs to two entities");
        checkValues(store, block, at);
        Shadow shadow = store.shadow;
        if (shadow != null && !block.exposed && !shadow.touched.get(table, row) && !shadow.held.get(table, row)) {
            require(
                    block.same(at, shadow.synced.at(store.blockOf(table)), at),
                    () -> "the " + store + " of entity " + Handles.toString(table.entity(row))
                            + " changed unseen, as it does through a raw column that was kept");
        }
    }

    private static void checkValues(TypeStore store, Block block, int row) {
        for (Field<?> field : store.type.fields()) {
            require(
                    Cells.isValid(field, block.columns[field.column()], row),
                    () -> field + " holds a null or an unknown constant, written through a raw column");
        }
    }
}
