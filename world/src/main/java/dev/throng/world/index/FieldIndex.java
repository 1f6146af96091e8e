package dev.throng.world.index;

import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.FieldKind;
import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.Index;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.misuse.BadValueException;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import java.util.List;

/**
 * The upkeep of a value index. It remembers the value under which each entity is filed, so it needs no old values. It
 * can hold a clash, and checks for one only when every change is in: that lets two unique keys swap.
 */
public final class FieldIndex extends Index {
    final Field<?> field;
    final SortedEntries entries;

    private final EntityDirectory directory;
    private final TypeStore store;
    private final boolean textual;
    private final KeyedRows filed;
    private final Block filedValues;
    private final IntList suspects = new IntList();

    public FieldIndex(EntityDirectory directory, TypeStore store, Field<?> field) {
        super(field.toString(), directory.tables);
        this.directory = directory;
        this.store = store;
        this.field = field;
        textual = field.kind() == FieldKind.STRING;
        filed = store.newKeyedRows(false);
        filedValues = new Block(List.of(field), 0);
        filed.attach(filedValues);
        entries = new SortedEntries(textual ? id -> text(filed.row(id)) : null);
        dependOn(store, true);
    }

    /** Returns the index of a field. */
    public static FieldIndex of(EntityDirectory directory, Field<?> field) {
        List<Index> indexes = directory.stores.of(field.owner()).watchers.indexes;
        for (int i = 0; i < indexes.size(); i++) {
            if (indexes.get(i) instanceof FieldIndex candidate && candidate.field.equals(field)) {
                return candidate;
            }
        }
        throw new IllegalArgumentException(field + " has no index. Annotate the field with @Indexed.");
    }

    @Override
    public long holderOtherThan(long entity, Field<?> unique, Object column, int row) {
        if (!unique.equals(field)) {
            return Entity.NONE;
        }
        refile(false);
        long key = textual ? 0 : ColumnArrays.sortKey(column, row);
        String text = textual ? ((String[]) column)[row] : "";
        for (long at = entries.seek(key, text, -1);
                at >= 0 && entries.compareValue(at, key, text) == 0;
                at = entries.next(at)) {
            long holder = directory.handles.handleAt(entries.id(at));
            if (holder != entity) {
                return holder;
            }
        }
        return Entity.NONE;
    }

    private long key(int filedRow) {
        return textual ? 0 : ColumnArrays.sortKey(filedValues.columns[0], filedRow);
    }

    private String text(int filedRow) {
        return textual ? ((String[]) filedValues.columns[0])[filedRow] : "";
    }

    @Override
    protected void refresh(Mask rows) {
        Table table = rows.table;
        for (int row = rows.nextRow(0); row >= 0; row = rows.nextRow(row + 1)) {
            int id = table.ids()[row];
            int at = store.rowOf(table, row);
            if (at < 0) {
                forget(id, table);
            } else if (!isFiledAs(id, column(table), at)) {
                file(id, table, at);
            }
        }
    }

    private Object column(Table table) {
        return store.values.at(store.blockOf(table)).columns[field.column()];
    }

    private boolean isFiledAs(int id, Object column, int at) {
        int filedRow = filed.row(id);
        return filedRow >= 0 && ColumnArrays.same(column, at, filedValues.columns[0], filedRow);
    }

    private void file(int id, Table table, int at) {
        Object column = column(table);
        if (column instanceof String[] strings && strings[at] == null) {
            throw new BadValueException("The " + field + " of entity " + name(id) + " is null.");
        }
        forget(id, table);
        int filedRow = filed.add(id);
        ColumnArrays.copy(column, at, filedValues.columns[0], filedRow);
        entries.insert(key(filedRow), text(filedRow), id);
        if (field.isUnique()) {
            suspects.add(id);
        }
    }

    @Override
    protected void settle(boolean scheduled) {
        while (!suspects.isEmpty()) {
            int filedRow = filed.row(suspects.get(suspects.size() - 1));
            if (filedRow >= 0) {
                checkAlone(filedRow);
            }
            suspects.removeLast();
        }
    }

    private void checkAlone(int filedRow) {
        long first = entries.seek(key(filedRow), text(filedRow), -1);
        long second = entries.next(first);
        if (second >= 0 && entries.compareValue(second, key(filedRow), text(filedRow)) == 0) {
            Object value = directory.cell(entries.id(first), field);
            throw new BadValueException(field + " is unique, but the entities " + name(entries.id(first)) + " and "
                    + name(entries.id(second)) + " both have the value " + value + ". Change or remove one of them.");
        }
    }

    private String name(int id) {
        return Handles.toString(directory.handles.handleAt(id));
    }

    @Override
    protected boolean isUnsettled() {
        return !suspects.isEmpty();
    }

    @Override
    public void forget(int entityIndex, Table table) {
        int filedRow = filed.row(entityIndex);
        if (filedRow >= 0) {
            entries.remove(key(filedRow), text(filedRow), entityIndex);
            filed.remove(entityIndex);
        }
    }

    @Override
    public void clear() {
        entries.clear();
        filed.clear();
        suspects.clear();
    }

    @Override
    public void trim() {
        entries.trim();
        filed.trim();
        suspects.trim();
    }

    @Override
    public long bytes() {
        return entries.bytes() + filed.bytes() + filedValues.bytes();
    }

    @Override
    public boolean isConsistent() {
        int count = 0;
        for (long at = entries.first(); at >= 0; at = entries.next(at), count++) {
            int id = entries.id(at);
            long place = directory.handles.payloadAt(id);
            if (place < Place.FIRST) {
                return false;
            }
            Table table = directory.tables.at(place);
            int row = store.rowOf(table, Place.row(place));
            if (row < 0
                    || !isFiledAs(id, column(table), row)
                    || entries.seek(key(filed.row(id)), text(filed.row(id)), id) != at) {
                return false;
            }
        }
        return count == store.count() && count == filed.count();
    }
}
