package dev.throng.world.entity;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Handles;
import dev.throng.world.change.Shadow;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Table;

/**
 * Takes back the writes between ticks that the world refuses. A setter is a plain store and two unique values may be swapped,
 * so they cannot be refused at the call; and one bad request must not hold up every later tick.
 */
public final class OutsideWrites {
    private OutsideWrites() {}

    /** Gives each refused row the value of its last sync, and says whether there was any. */
    public static boolean undoRefused(EntityDirectory directory, ValueRules rules) {
        boolean any = false;
        for (TypeStore store : directory.stores.all()) {
            Shadow shadow = store.shadow;
            if (store.hasRules && shadow != null && !store.type.isStaged()) {
                store.catchUp(false);
                for (Table table : directory.tables.ordered()) {
                    for (int word = 0; word < table.words(); word++) {
                        long changed = shadow.differences(table, word, shadow.held.word(table, word));
                        for (; changed != 0; changed &= changed - 1) {
                            any |= undoIfRefused(
                                    rules, store, table, (word << 6) + Long.numberOfTrailingZeros(changed));
                        }
                    }
                }
            }
        }
        return any;
    }

    private static boolean undoIfRefused(ValueRules rules, TypeStore store, Table table, int row) {
        Block values = store.values.at(store.blockOf(table));
        int at = store.rowOf(table, row);
        String reason = rules.refusal(store, values, at, table.entity(row));
        if (reason != null) {
            requireNonNull(store.shadow).synced.at(store.blockOf(table)).copy(at, values, at);
            store.touch(table, row);
            rules.refusals.accept(new IllegalArgumentException("A write between ticks was refused. " + reason + " The "
                    + store + " of entity " + Handles.toString(table.entity(row)) + " is as it was before."));
        }
        return reason != null;
    }
}
