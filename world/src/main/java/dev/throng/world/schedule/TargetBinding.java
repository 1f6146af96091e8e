package dev.throng.world.schedule;

import dev.throng.collections.embed.HandleTable;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.column.Cells;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.runtime.Binding;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A component of the targets of the visited entities' links. While those are in one table, following a link is one load of its
 * target's slot. The benchmark link-follow holds this.
 */
final class TargetBinding implements Binding {
    private static final Object[] NO_COLUMNS = {};

    private static final long NOWHERE = -1;

    private final HandleTable handles;
    private final TableSet tables;
    private final TypeStore holders;
    private final Field<long[]> link;
    private final TypeStore store;
    private final ComponentAccess access;
    private final boolean writes;

    // The table being visited, its links, and whether each of its rows has one in the same row of those.
    private @Nullable Table table;
    private long[] targets = {};
    private boolean aligned;

    // The last target's cell and columns.
    private long cell;
    private Object[] columns = NO_COLUMNS;

    /** The start of the last target's table, if any entity in it has an enabled value in its own row of those columns. */
    private long firstPlace = NOWHERE;

    TargetBinding(EntityDirectory directory, Field<long[]> link, ComponentAccess access, boolean writes) {
        handles = directory.handles;
        tables = directory.tables;
        holders = directory.stores.of(link.owner());
        store = directory.stores.of(access.type());
        this.link = link;
        this.access = access;
        this.writes = writes;
    }

    /** Hears that the loop goes on to a table. */
    void enter(Table next) {
        table = next;
        if (holders.canBeIn(next)) {
            targets = Cells.column(link, holders.values.at(holders.blockOf(next)).columns);
        }
        aligned = holders.isAlignedWith(next) && holders.disabled.count(next) == 0;
        firstPlace = NOWHERE;
        columns = NO_COLUMNS;
    }

    @Override
    public int row(int loopRow) {
        long target = aligned ? targets[loopRow] : targetOf(loopRow);
        long row = handles.mismatch(target, firstPlace);
        return firstPlace != NOWHERE && Place.isWithinTable(row)
                ? (int) row
                : target == Entity.NONE ? -1 : locate(target);
    }

    private long targetOf(int loopRow) {
        Table visited = Objects.requireNonNull(table);
        int row = holders.rowOf(visited, loopRow);
        return row < 0 || holders.disabled.get(visited, loopRow) ? Entity.NONE : targets[row];
    }

    private int locate(long target) {
        long place = handles.payload(target);
        if (place < Place.FIRST || !store.isActive(tables.at(place), Place.row(place))) {
            return -1;
        }
        Table home = tables.at(place);
        cell = writes ? access.locateForWrite(target) : access.locate(target);
        columns = access.columns(cell);
        boolean plain = !writes && store.isAlignedWith(home) && store.disabled.count(home) == 0;
        firstPlace = plain ? Place.first(home.id) : NOWHERE;
        return (int) cell;
    }

    @Override
    public boolean isBound() {
        return columns != NO_COLUMNS;
    }

    @Override
    public Object[] columns() {
        return columns;
    }

    @Override
    public Object[] previous() {
        return access.previous(cell);
    }

    @Override
    public <A> A column(Field<A> field) {
        return Cells.column(Cells.of(store.type, field), columns);
    }

    @Override
    public boolean isDirect() {
        return false;
    }
}
