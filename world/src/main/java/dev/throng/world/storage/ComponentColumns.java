package dev.throng.world.storage;

import dev.throng.collections.embed.HandleTable;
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

    /** Null for a table component. A singleton has the key 0. */
    public final @Nullable KeyedRows keyed;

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
        keyed = storage == Storage.TABLE ? null : new KeyedRows(storage == Storage.SPARSE);
        if (keyed != null
                && !keyed.sparse
                && type.role() == ComponentType.Role.COMPONENT
                && !type.fields().isEmpty()) {
            keyed.keepOwners();
        }
        disabled = tables.newPlane(Plane.DISABLED + type);
        values = addLayer();
        previous = type.isInterpolated() ? addLayer() : null;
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
        if (keyed != null) {
            keyed.attach(layer.open(0));
        }
        return layer;
    }

    public boolean isTransient() {
        return type.saving() == Saving.TRANSIENT;
    }

    /** Returns the id of the block that holds the values of a table's entities. */
    public int blockOf(Table table) {
        return keyed == null ? table.id : 0;
    }

    /** Says whether entities of this table can have the component. */
    public boolean canBeIn(Table table) {
        return keyed != null || values.find(table.id) != null;
    }

    /** Returns an entity's row in its block, or -1 if it lacks the component. */
    public int rowOf(Table table, int row) {
        if (keyed != null) {
            return keyed.row(table.ids()[row]);
        }
        return values.find(table.id) != null ? row : -1;
    }

    public boolean isActive(Table table, int row) {
        return rowOf(table, row) >= 0 && !disabled.get(table, row);
    }

    /** Returns the rows of a cluster that have the component. */
    public long presentWord(Table table, int word) {
        long occupied = table.occupied(word);
        if (keyed == null) {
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
    public void mirror(HandleTable handles) {
        if (keyed != null && presence == null) {
            presence = tables.newPlane(null);
            for (int row = keyed.nextRow(0); row >= 0; row = keyed.nextRow(row + 1)) {
                long place = handles.payloadAt(keyed.key(row));
                presence.set(tables.at(place), Place.row(place));
            }
        }
    }

    public int count() {
        if (keyed != null) {
            return keyed.count();
        }
        int count = 0;
        List<Table> all = tables.ordered();
        for (int i = 0; i < all.size(); i++) {
            count += canBeIn(all.get(i)) ? all.get(i).size() : 0;
        }
        return count;
    }

    /** Makes an entity's start-of-tick value its current one. */
    public void teleport(Table table, int row) {
        if (previous != null) {
            int block = blockOf(table);
            int at = rowOf(table, row);
            if (at >= 0) {
                values.at(block).copy(at, previous.at(block), at);
            }
        }
    }

    /** Copies every current value into another layer. */
    public void copyTo(Layer layer) {
        if (keyed != null) {
            copyBlock(0, keyed.extent(), layer);
            return;
        }
        List<Table> all = tables.ordered();
        for (int i = 0; i < all.size(); i++) {
            Table table = all.get(i);
            if (!canBeIn(table)) {
                // Its id may have belonged to a table of a realm that was dropped.
                layer.drop(table.id);
            } else {
                copyBlock(table.id, table.size(), layer);
            }
        }
    }

    private void copyBlock(int id, int rows, Layer layer) {
        Block copy = layer.open(id);
        copy.ensure(rows);
        values.at(id).copy(0, copy, 0, rows);
    }

    @Override
    public String toString() {
        return type.name();
    }
}
