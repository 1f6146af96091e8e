package dev.throng.world.transaction;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.Index;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Table;
import dev.throng.world.time.Clock;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The revision in which each field of a plain component last changed, for each entity. It costs a copy of the values, so
 * it starts only when a transaction first writes a component that a system may have written meanwhile. That transaction
 * conflicts, and its next attempt is judged exactly.
 */
public final class WriteStamps extends Index {
    final TypeStore store;

    private final Clock clock;

    // By entity index. After the stamps of the columns come those of gaining and losing the component.
    private final Block seen;
    private final Bits present = new Bits();
    private final LongList[] stamps;

    /** The first revision whose values it knows. */
    private final long since;

    WriteStamps(EntityDirectory directory, Clock clock, TypeStore store) {
        super("writes to " + store, directory.tables);

        this.clock = clock;
        this.store = store;
        since = clock.revision + 1;
        seen = new Block(store.type.fields(), 0);
        stamps = new LongList[seen.columns.length + 1];
        Arrays.setAll(stamps, column -> new LongList());
        if (!isSingleton()) {
            boolean watched = store.shadow != null;
            dependOn(store, true);
            directory.stores.rewatch(store, !watched);
            directory.tables.ordered().forEach(table -> dirty.in(table).setRange(0, table.size()));
        }
    }

    private boolean isSingleton() {
        return store.type.role() == ComponentType.Role.SINGLETON;
    }

    /** Says whether the component came or went, or one of some columns changed, after a revision. */
    public boolean mayHaveChangedAfter(long revision, long entity, IntPredicate columns) {
        update(false);
        int index = Handles.index(entity);
        return revision < since
                || IntStream.range(0, stamps.length)
                        .filter(c -> c == seen.columns.length || columns.test(c))
                        .anyMatch(c -> index < stamps[c].size() && stamps[c].get(index) > revision);
    }

    private void stamp(int column, int index) {
        stamps[column].resize(Math.max(stamps[column].size(), index + 1), 0);
        stamps[column].set(index, clock.revision + 1);
    }

    private void compare(int index, Block values, int row) {
        seen.ensure(index + 1);
        if (present.add(index)) {
            stamp(seen.columns.length, index);
        }
        for (int c = 0; c < seen.columns.length; c++) {
            if (!ColumnArrays.same(values.columns[c], row, seen.columns[c], index)) {
                ColumnArrays.copy(values.columns[c], row, seen.columns[c], index);
                stamp(c, index);
            }
        }
    }

    @Override
    protected void refresh(Mask rows) {
        Table table = rows.table;
        for (int row = rows.nextRow(0); row >= 0 && !isSingleton(); row = rows.nextRow(row + 1)) {
            int at = store.rowOf(table, row);
            if (at >= 0) {
                compare(table.ids()[row], store.values.at(store.blockOf(table)), at);
            } else {
                forget(table.ids()[row], table);
            }
        }
    }

    @Override
    protected void settle(boolean scheduled) {
        if (isSingleton()) {
            compare(0, store.values.at(0), 0);
        }
    }

    @Override
    public void forget(int entityIndex, Table table) {
        if (!isSingleton() && present.remove(entityIndex)) {
            stamp(seen.columns.length, entityIndex);
        }
    }

    @Override
    public void clear() {
        present.clear();
    }

    @Override
    public void trim() {}

    @Override
    public long bytes() {
        return seen.bytes()
                + Arrays.stream(stamps).mapToLong(each -> 8L * each.capacity()).sum();
    }

    @Override
    public boolean isConsistent() {
        return isSingleton() || present.count() == store.count();
    }

    @Override
    protected boolean isUnsettled() {
        return false;
    }
}
