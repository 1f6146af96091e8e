package dev.throng.world.version;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.change.Index;
import dev.throng.world.column.Block;
import dev.throng.world.column.Columns;
import dev.throng.world.entity.Core;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Table;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The revision in which each field of a plain component last changed, for each entity. It costs a copy of the values, so
 * it starts only when a transaction first writes a component that a system may have written meanwhile. That transaction
 * conflicts, and its next attempt is judged exactly.
 */
public final class WriteStamps extends Index {
    final Store store;
    private final Core core;

    // By entity index. After the stamps of the columns come those of gaining and losing the component.
    private final Block seen;
    private final Bits present = new Bits();
    private final LongList[] stamps;

    /** The first revision whose values it knows. */
    private final long since;

    WriteStamps(Core core, Store store) {
        super("writes to " + store, core.tables);
        this.core = core;
        this.store = store;
        since = core.revision + 1;
        seen = new Block(store.type.fields(), 0);
        stamps = new LongList[seen.columns.length + 1];
        Arrays.setAll(stamps, column -> new LongList());
        if (!isSingleton()) {
            boolean watched = store.shadow != null;
            dependOn(store, true);
            core.stores.rewatch(store, !watched);
            core.tables.ordered().forEach(table -> dirty.in(table).setRange(0, table.size()));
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
        stamps[column].set(index, core.revision + 1);
    }

    private void compare(int index, Block values, int row) {
        seen.ensure(index + 1);
        if (present.add(index)) {
            stamp(seen.columns.length, index);
        }
        for (int c = 0; c < seen.columns.length; c++) {
            if (!Columns.same(values.columns[c], row, seen.columns[c], index)) {
                Columns.copy(values.columns[c], row, seen.columns[c], index);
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
