package dev.throng.world.storage;

import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.Saving;
import dev.throng.world.Storage;
import dev.throng.world.change.Interpolation;
import dev.throng.world.change.Shadow;
import dev.throng.world.column.Block;
import dev.throng.world.entity.ValueRules;
import dev.throng.world.schedule.Workers;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Route;
import dev.throng.world.table.Table;
import dev.throng.world.table.Tables;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that one world keeps about one type: its values in each layer, the rule for finding an entity's row, and
 * who watches it. Entities are named by table and row here, whatever the storage.
 */
public final class Store {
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
    public final Watchers watchers = new Watchers();

    /** The copy that finds changes, if anything watches the values. */
    public @Nullable Shadow shadow;

    /** Which table rows have a keyed component. Kept only once a query has asked. */
    public @Nullable Plane presence;

    /** Whether a system visits it for each entity, and how often it came or went: for advice only. */
    public boolean swept;

    public long churn;

    /** The routes by which an entity last gained and lost a table component. */
    public @Nullable Route lastGain;

    public @Nullable Route lastLoss;

    /** Whether nothing at all needs to hear that it came, changed or went. False until that is settled. */
    public boolean quiet;

    /** Whether {@link ValueRules} may refuse its values. */
    public boolean hasRules;

    /** A singleton's value before anything sets it. */
    public @Nullable Block initial;

    /** Whether a save gave it values, and the program's own type has yet to turn up. */
    public boolean hasSavedValues;

    /** The last revision in which a system may have written a value, or -1. */
    public long writtenBySystemIn = -1;

    private final Tables tables;
    private final Workers workers;
    private final List<Layer> layers = new ArrayList<>();

    Store(int id, ComponentType<?> type, Storage storage, Tables tables, Workers workers) {
        this.workers = workers;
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

    /** Only before any table holds the component. */
    Layer addLayer() {
        Layer layer = new Layer(type.fields());
        layers.add(layer);
        if (keyed != null) {
            keyed.attach(layer.open(0));
        }
        return layer;
    }

    /** Starts to keep a second copy of the values. Only before any table holds the component. */
    public void watch() {
        if (shadow == null && !type.fields().isEmpty()) {
            shadow = new Shadow(this, addLayer(), tables, workers);
        }
    }

    /** Returns what keeps its start-of-tick values, if it has any. */
    public @Nullable Interpolation interpolation() {
        return shadow == null ? null : shadow.interpolation;
    }

    /** Takes on the program's type, and values in its layout. It must be synced, and {@link #refill} must follow. */
    void retype(ComponentType<?> type, Layer converted) {
        this.type = type;
        hasSavedValues = false;
        disabled.savedAs = Plane.DISABLED + type;
        if (!converted.equals(values)) {
            layers.forEach(layer -> layer.retype(type.fields(), converted));
            if (keyed != null) {
                keyed.detachAll();
                layers.forEach(layer -> keyed.attach(layer.at(0)));
            }
        }
        previous = type.isInterpolated() ? addLayer() : null;
        if (shadow != null) {
            shadow.touched.savedAs = null;
            shadow.held.savedAs = null;
            shadow = new Shadow(this, shadow.synced, tables, workers);
        }
    }

    /** Gives the values to the layers that its new watchers have added, and has its indexes look at every entity. */
    void refill() {
        for (Layer layer : layers.subList(1, layers.size())) {
            tables.ordered().stream()
                    .filter(table -> keyed == null && canBeIn(table))
                    .forEach(table -> layer.open(table.id).resize(table.capacity()));
            copyTo(layer);
        }
        tables.rebind();
        for (Table table : tables.ordered()) {
            watchers.indexes.forEach(index -> index.dirty.in(table).setRange(0, canBeIn(table) ? table.size() : 0));
        }
    }

    /** Is called once every watcher is known. */
    void seal() {
        quiet = isUnwatched();
    }

    public boolean isUnwatched() {
        return shadow == null && watchers.added.isEmpty() && watchers.onAdd.isEmpty() && !watchers.hearRemovals();
    }

    /** Returns the layers whose rows move with the entity. */
    public List<Layer> layers() {
        return layers;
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

    /** Records that an entity's values may be about to change. */
    public void touch(Table table, int row) {
        if (shadow != null) {
            shadow.touched.set(table, row);
        }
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

    /**
     * Teleports a value that was just added. Its leftovers go too: a write that equals them would be no jump, and one that is
     * refused would bring them back.
     */
    public void arrive(Table table, int row) {
        if ((previous != null || hasRules) && shadow != null) {
            teleport(table, row);
            int at = rowOf(table, row);
            values.at(blockOf(table)).copy(at, shadow.synced.at(blockOf(table)), at);
        }
    }

    /** The same for the last rows of a table. */
    public void arriveFrom(Table table, int first) {
        if (keyed != null) {
            for (int row = first; (previous != null || hasRules) && row < table.size(); row++) {
                arrive(table, row);
            }
        } else if (previous != null || hasRules) {
            for (int layer = 1; layer < layers.size(); layer++) {
                values.at(table.id).copy(first, layers.get(layer).at(table.id), first, table.size() - first);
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
