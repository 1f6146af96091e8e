package dev.throng.world.storage;

import dev.throng.world.ComponentType;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import dev.throng.world.column.Block;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableComponent;
import dev.throng.world.table.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One type's values in one world, in each layer, and the rule for finding an entity's row. Entities are named by table and row
 * here, whatever the storage.
 */
public abstract class ComponentColumns implements TableComponent {
    /** Its position among the world's stores, which depends on the order of first use. */
    public final int id;

    /** Changes once, if the values came from a save before the world had met the program's type. */
    public ComponentType<?> type;

    public final Storage storage;

    public final Layer values;

    /** The values at the start of the tick, if the component is interpolated. */
    public @Nullable Layer previous;

    public final RowRule rule;

    /** The rows that are outside tables, of which a table component never has any. A singleton has the key 0. */
    public final KeyedRows keyed;

    public final Plane disabled;

    /** Which table rows have a keyed component. Kept only once a query has asked. */
    public @Nullable Plane presence;

    protected final TableSet tables;
    protected final List<Layer> layers = new ArrayList<>();

    protected ComponentColumns(int id, ComponentType<?> type, Storage storage, TableSet tables) {
        this.id = id;
        this.type = type;
        this.storage = storage;
        this.tables = tables;
        keyed = newKeyedRows(
                type.role() == ComponentType.Role.COMPONENT && !type.fields().isEmpty());
        rule = storage == Storage.TABLE ? new TableRule(this, tables) : new KeyedRule(keyed, tables.handles);
        disabled = tables.newPlane(Plane.DISABLED + type);
        values = addLayer();
        previous = type.isInterpolated() ? addLayer() : null;
        if (type.role() == ComponentType.Role.SINGLETON) {
            keyed.resize(1);
            keyed.add(0);
        }
    }

    /** Returns empty rows of the component's kind, which may spend more on being read by handle. */
    public final KeyedRows newKeyedRows(boolean byHandle) {
        return switch (storage) {
            case DEFAULT, TABLE, DENSE -> new DenseRows(byHandle);
            case SPARSE -> new SparseRows();
        };
    }

    @Override
    public final int id() {
        return id;
    }

    @Override
    public final String name() {
        return type.name();
    }

    @Override
    public final List<Layer> layers() {
        return layers;
    }

    /** Only before any table holds the component. */
    protected final Layer addLayer() {
        Layer layer = new Layer(type.fields());
        layers.add(layer);
        attachLayers();
        return layer;
    }

    /** A table opens its own blocks. */
    protected final void attachLayers() {
        if (!rule.isAligned()) {
            keyed.attach(layers.stream().map(layer -> layer.open(0)).toArray(Block[]::new));
        }
    }

    public boolean isTransient() {
        return type.saving() == Saving.TRANSIENT;
    }

    /** Returns the id of the block that holds the values of a table's entities. */
    public int blockOf(Table table) {
        return rule.blockOf(table);
    }

    /** Says whether entities of this table can have the component. */
    public boolean canBeIn(Table table) {
        return values.has(blockOf(table));
    }

    /** Says whether a table's rows are the rows of its block, which callers may then take whole. */
    public boolean isAlignedWith(Table table) {
        return rule.isAligned() && values.has(table.id);
    }

    /** Returns an entity's row in its block, or -1 if it lacks the component. */
    public int rowOf(Table table, int row) {
        return rule.rowOf(table, row);
    }

    public boolean isActive(Table table, int row) {
        return rowOf(table, row) >= 0 && !disabled.get(table, row);
    }

    /** Returns the rows of a cluster that have the component. */
    public long presentWord(Table table, int word) {
        long occupied = table.occupied(word);
        if (rule.isAligned()) {
            return canBeIn(table) ? occupied : 0;
        } else if (presence != null) {
            return presence.word(table, word);
        }
        long present = 0;
        for (long left = occupied; left != 0; left &= left - 1) {
            present |= rowOf(table, (word << 6) + Long.numberOfTrailingZeros(left)) >= 0 ? left & -left : 0;
        }
        return present;
    }

    public long activeWord(Table table, int word) {
        return presentWord(table, word) & ~disabled.word(table, word);
    }

    /** Returns how many of a table's entities have the component enabled. A keyed one must be mirrored. */
    public int activeCount(Table table) {
        int present = presence != null ? presence.count(table) : canBeIn(table) ? table.size() : 0;
        return present == 0 ? 0 : present - disabled.count(table);
    }

    /** Makes sure that queries can find the component a cluster at a time. */
    public void mirror() {
        if (!rule.isAligned() && presence == null) {
            presence = tables.newPlane(null);
            for (int row = keyed.nextRow(0); row >= 0; row = keyed.nextRow(row + 1)) {
                long place = tables.handles.payloadAt(keyed.key(row));
                presence.set(tables.at(place), Place.row(place));
            }
        }
    }

    /** Hears of the world's capacity, and of how many entity indexes are in use. */
    public void bound(int capacity, int indexes) {
        if (type.role() != ComponentType.Role.SINGLETON) {
            keyed.bound(capacity, indexes);
        }
    }

    public int count() {
        return rule.count();
    }

    /** Returns the rows of a block that are in use. */
    public IntStream rowsOf(int block) {
        return IntStream.range(0, rule.extent(block)).filter(row -> rule.holder(block, row) >= 0);
    }

    /** Makes an entity's start-of-tick value its current one. */
    public void teleport(Table table, int row) {
        if (previous != null) {
            copy(table, row, row + 1, previous);
        }
    }

    /** Copies into another layer the values of those in a range of a table's rows that have one. */
    public void copy(Table table, int from, int to, Layer layer) {
        int stretch = rule.isAligned() ? to - from : 1;
        for (int row = from; row < to; row += stretch) {
            int at = rowOf(table, row);
            if (at >= 0 && stretch == 1) {
                values.at(blockOf(table)).copy(at, layer.at(blockOf(table)), at);
            } else if (at >= 0) {
                values.at(blockOf(table)).copy(at, layer.at(blockOf(table)), at, stretch);
            }
        }
    }

    /** Copies every current value into another layer. */
    public void copyTo(Layer layer) {
        for (int id = layer.next(0); id >= 0; id = layer.next(id + 1)) {
            if (!values.has(id)) {
                // It belonged to a table of a realm that was dropped.
                layer.drop(id);
            }
        }
        for (int id = values.next(0); id >= 0; id = values.next(id + 1)) {
            layer.open(id).ensure(rule.extent(id));
            values.at(id).copy(0, layer.at(id), 0, rule.extent(id));
        }
    }

    @Override
    public String toString() {
        return type.name();
    }
}
