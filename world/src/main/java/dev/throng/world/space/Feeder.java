package dev.throng.world.space;

import dev.throng.spatial.Columns;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.world.Cluster;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.entity.Core;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Table;
import java.util.List;

/**
 * Passes rows to a spatial index. Fields in tables go straight from their columns; if any is elsewhere, all are gathered
 * a cluster at a time.
 */
final class Feeder {
    private final Core core;
    private final SpaceDraft draft;
    private final Columns columns = new Columns();
    private final List<Field<?>> fields;
    final boolean direct;

    /** For gathering: the entity indexes of a cluster, and a block of one column for each of the fields. */
    private final int[] ids = new int[Cluster.SIZE];

    private final Block gathered;

    // The run that is being extended.
    private int from;
    private int to;

    Feeder(Core core, SpaceDraft draft) {
        this.core = core;
        this.draft = draft;
        fields = draft.fields();
        direct = fields.stream().allMatch(field -> core.stores.of(field.owner()).keyed == null);
        gathered = new Block(fields, direct ? 0 : Cluster.SIZE);
        columns.layers(draft.layers);
        for (int axis = 0; axis < draft.centre.size(); axis++) {
            columns.halfSize(axis, draft.extents.get(axis).constant());
        }
    }

    /** Gets ready for a table that has members. */
    void aim(Table table) {
        columns.ids(direct ? table.ids() : ids);
        int next = 0;
        for (int axis = 0; axis < draft.centre.size(); axis++) {
            Object column = column(table, next++);
            if (column instanceof float[] floats) {
                columns.centre(axis, floats);
            } else {
                columns.centre(axis, (double[]) column);
            }
        }
        for (int axis = 0; axis < draft.centre.size(); axis++) {
            Object column = draft.extents.get(axis).field() == null ? null : column(table, next++);
            if (column instanceof float[] floats) {
                columns.halfSize(axis, floats);
            } else if (column instanceof double[] doubles) {
                columns.halfSize(axis, doubles);
            }
        }
        Object layers = draft.layerField == null ? null : column(table, next);
        if (layers instanceof int[] ints) {
            columns.layers(ints);
        } else if (layers instanceof long[] longs) {
            columns.layers(longs);
        }
        from = 0;
        to = 0;
    }

    private Object column(Table table, int position) {
        return direct ? source(table, fields.get(position)) : gathered.columns[position];
    }

    private Object source(Table table, Field<?> field) {
        Store store = core.stores.of(field.owner());
        return store.values.at(store.blockOf(table)).columns[field.column()];
    }

    /** Puts a cluster's rows now. */
    void put(ManagedIndex index, Table table, int word, long rows) {
        if (!direct) {
            gather(table, word << 6, rows);
        }
        index.putMasked(columns, direct ? word << 6 : 0, rows);
    }

    /** Puts a cluster's rows, or joins them to a run that {@link #flush} puts. Always for one index until then. */
    void queue(ManagedIndex index, Table table, int word, long rows) {
        if (!direct || (rows & (rows + 1)) != 0) {
            put(index, table, word, rows);
            return;
        }
        if (to != word << 6) {
            flush(index);
            from = word << 6;
        }
        to = (word << 6) + Long.bitCount(rows);
    }

    /** Puts every row of a table, straight from its columns. */
    void putAll(ManagedIndex index, Table table) {
        aim(table);
        index.putAll(columns, 0, table.size());
    }

    void flush(ManagedIndex index) {
        if (from < to) {
            index.putAll(columns, from, to);
        }
        from = to;
    }

    private void gather(Table table, int first, long rows) {
        for (long left = rows; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            ids[slot] = table.ids()[first + slot];
            for (int i = 0; i < fields.size(); i++) {
                int at = core.stores.of(fields.get(i).owner()).rowOf(table, first + slot);
                dev.throng.world.column.Columns.copy(source(table, fields.get(i)), at, gathered.columns[i], slot);
            }
        }
    }
}
