package dev.throng.world.space;

import static dev.throng.world.column.ColumnArrays.copy;
import static dev.throng.world.column.ColumnArrays.setBits;
import static dev.throng.world.column.ColumnArrays.zero;
import static java.util.Objects.requireNonNull;

import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.embed.OwnerColumns;
import dev.throng.world.Cluster;
import dev.throng.world.Field;
import dev.throng.world.SpaceSpec;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.table.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes rows to a spatial index, to be put or only checked. Fields in tables go straight from their columns; if any is
 * elsewhere, all are gathered a cluster at a time, and always put. A size that a member lacks is 0, and layers that it lacks
 * are the default.
 */
final class Feeder {
    private final TypeStores stores;
    private final SpaceDraft draft;
    private final OwnerColumns columns = new OwnerColumns();
    private final List<Field<?>> fields;
    final boolean direct;

    /** For gathering: the entity indexes of a cluster, and a block of one column for each of the fields. */
    private final int[] ids = new int[Cluster.SIZE];

    private final Block gathered;

    // The run that is being extended, and whether it is to be put or only checked.
    private boolean puts;
    private int from;
    private int to;

    Feeder(TypeStores stores, SpaceDraft draft) {
        this.stores = stores;
        this.draft = draft;
        fields = draft.fields();
        direct = fields.stream().allMatch(field -> stores.of(field.owner()).rule.isAligned());
        gathered = new Block(fields, direct ? 0 : Cluster.SIZE);
    }

    /** Gets ready to put the rows of a table that has members, or to check them. */
    void begin(Table table, boolean puts) {
        aim(columns, table);
        this.puts = puts;
        from = 0;
        to = 0;
    }

    /** Aims some columns at a table that has members. If it is {@link #direct}, any thread may. */
    void aim(OwnerColumns columns, Table table) {
        columns.ids(direct ? table.ids() : ids);
        int next = 0;
        for (int axis = 0; axis < draft.centre.size(); axis++) {
            columns.centres(axis, requireNonNull(column(table, next++)));
        }
        for (int axis = 0; axis < draft.centre.size(); axis++) {
            SpaceSpec.Extent extent = draft.extents.get(axis);
            columns.halfSizes(axis, extent.field() == null ? null : column(table, next++), extent.constant());
        }
        columns.layers(draft.layerField == null ? null : column(table, next), draft.layers);
    }

    /** Returns null if none of the table's rows has the field. */
    private @Nullable Object column(Table table, int position) {
        Field<?> field = fields.get(position);
        if (!direct) {
            return gathered.columns[position];
        }
        return stores.of(field.owner()).canBeIn(table) ? source(table, field) : null;
    }

    private Object source(Table table, Field<?> field) {
        TypeStore store = stores.of(field.owner());
        return store.values.at(store.blockOf(table)).columns[field.column()];
    }

    /** Puts a cluster's rows now. */
    void put(ManagedIndex index, Table table, int word, long rows) {
        if (!direct) {
            gather(table, word << 6, rows);
        }
        index.putMasked(columns, direct ? word << 6 : 0, rows);
    }

    /** Passes a cluster's rows on, or joins them to a run that {@link #flush} does. Always for one index until then. */
    void queue(ManagedIndex index, Table table, int word, long rows) {
        if (!direct) {
            put(index, table, word, rows);
            return;
        }
        for (long left = rows; left != 0; left &= left + (left & -left)) {
            int first = Long.numberOfTrailingZeros(left);
            int row = (word << 6) + first;
            queue(index, row, row + Long.numberOfTrailingZeros(~(left >>> first)));
        }
    }

    /** Does the same for a range of rows, if it is {@link #direct}. */
    void queue(ManagedIndex index, int first, int end) {
        if (to != first) {
            flush(index);
            from = first;
        }
        to = end;
    }

    void flush(ManagedIndex index) {
        if (from < to && puts) {
            index.put(columns, from, to);
        } else if (from < to) {
            index.check(columns, from, to);
        }
        from = to;
    }

    private void gather(Table table, int first, long rows) {
        for (long left = rows; left != 0; left &= left - 1) {
            int slot = Long.numberOfTrailingZeros(left);
            ids[slot] = table.ids()[first + slot];
            for (int i = 0; i < fields.size(); i++) {
                int at = stores.of(fields.get(i).owner()).rowOf(table, first + slot);
                if (at >= 0) {
                    copy(source(table, fields.get(i)), at, gathered.columns[i], slot);
                } else if (fields.get(i).equals(draft.layerField)) {
                    setBits(gathered.columns[i], slot, draft.layers);
                } else {
                    zero(gathered.columns[i], slot);
                }
            }
        }
    }
}
