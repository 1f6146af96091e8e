package dev.throng.spatial.item;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.InvalidItemException;
import dev.throng.spatial.ItemShape;
import dev.throng.spatial.Precision;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.shape.RoundedBox;
import java.util.Arrays;

/**
 * The truth about an index's items, one item a row, from which any structure can be built. A row with no item has NaN for x.
 *
 * <p>Structures are built from rows in order of id. A load is the exception: it replaces all items, and leaves each in the
 * row that is its slot, so that the packed columns can be these very arrays. Any other write first undoes that order.
 */
public final class Items {
    public final int dimensions;
    public final ItemShape shape;
    /** Whether the columns hold doubles. */
    public final boolean wide;

    public final ItemIds ids = new ItemIds();
    public final ItemKeys keys = new ItemKeys();
    public final ItemLayers layers = new ItemLayers();
    public final ChangedRows changes = new ChangedRows();
    public final ItemBounds bounds;

    /** One for each axis. */
    public final Column[] centres;

    public final ItemSizes sizes;
    /** The slot of each row in the packed columns, or -1. A rebuild may use the array as scratch. */
    public int[] slots = ArraySizes.NO_INTS;
    /** One more than the last row in use. */
    public int rowLimit;

    /** Counts the inserts, bulk puts and copies, so that a hit can tell whether it is older than one. */
    public long writes;

    /** A long for each row, for undoing a load. */
    long[] scratch = ArraySizes.NO_LONGS;

    /** Whether a removal turns its row's slot into {@link #left}, so that the item loses its place even if it comes back. */
    public boolean marksLeavers;

    int size;
    /** The row limit at the last update, by which a load is told from a trickle of new items. */
    private int settledLimit;

    private boolean overgrown;

    public Items(IndexSpec spec) {
        dimensions = spec.dimensions();
        shape = spec.shape();
        wide = spec.precision() == Precision.DOUBLE;
        centres = new Column[dimensions];
        Arrays.setAll(centres, axis -> new Column(wide));
        sizes = new ItemSizes(shape, dimensions, wide);
        bounds = new ItemBounds(wide, shape);
    }

    public int size() {
        return size;
    }

    /** Returns the row of an item, or -1. */
    public int find(int id) {
        int row = ids.rowOf(id);
        return row >= 0 && row < rowLimit && isLive(row) ? row : -1;
    }

    /** Does the same for an id that was found in a row, and may still be there. Returns -1 rather than search for it. */
    public int findAgain(int id, int lastRow) {
        int row = ids.direct ? id : lastRow;
        return row >= 0 && row < rowLimit && ids.idOf(row) == id && isLive(row) ? row : -1;
    }

    /** Makes room for ids below a limit, so that they need no hashing in whatever order they come. */
    public void reserve(int idLimit) {
        if (ids.direct && slots.length < idLimit) {
            setCapacity(ArraySizes.snug(idLimit));
        }
    }

    public boolean isLoaded() {
        return ids.loadedLimit > 0;
    }

    /** Makes room for a load of so many items, whose ids are below a limit. The caller then writes every row. */
    public void load(int count, int idLimit, int leastCapacity) {
        ids.loadedLimit = idLimit;
        if (slots.length < leastCapacity) {
            setCapacity(ArraySizes.snug(leastCapacity));
        }
        ids.load(count, idLimit, slots.length);

        size = count;
        rowLimit = count;
        overgrown = false;
        writes++;
        changes.noteAll();
    }

    /** Gets ready for changes by id, if the items came by a load. */
    public void unload() {
        if (isLoaded()) {
            RowSorter.unload(this);
            changes.noteAll();
        }
    }

    public boolean isLive(int row) {
        return !Double.isNaN(centres[0].get(row));
    }

    public double centre(int row, int axis) {
        return axis < dimensions ? centres[axis].get(row) : 0;
    }

    /** Returns the half-size along an axis, which for a ball is its radius. */
    public double half(int row, int axis) {
        return sizes.get(row, axis);
    }

    public long key(int row) {
        return keys.get(row, ids.idOf(row));
    }

    /** Reads the shape of an item, or only its centre. */
    public RoundedBox load(int row, boolean centreOnly, RoundedBox out) {
        double x = centre(row, 0);
        double y = centre(row, 1);
        double z = centre(row, 2);
        if (centreOnly || shape != ItemShape.BOX) {
            return out.ball(x, y, z, centreOnly ? 0 : half(row, 0));
        }
        double hx = half(row, 0);
        double hy = half(row, 1);
        double hz = half(row, 2);
        return out.set(round(x - hx), round(y - hy), round(z - hz), round(x + hx), round(y + hy), round(z + hz), 0);
    }

    public void insert(int id, double x, double y, double z, double hx, double hy, double hz) {
        bounds.admitCentre(id, x, y, z);
        bounds.admitSize(id, hx, hy, hz);
        if (find(id) >= 0) {
            throw new InvalidItemException(id, "is in the index already. Move it, or remove it first.");
        }
        int row = add(id);
        writes++;
        writeCentre(row, x, y, z);
        sizes.set(this, row, hx, hy, hz);
        layers.set(this, row, SpatialIndex.DEFAULT_LAYERS);
        changes.note(row, size);
    }

    public void move(int id, double x, double y, double z) {
        int row = require(id);
        bounds.admitCentre(id, x, y, z);
        writeCentre(row, x, y, z);
        changes.note(row, size);
    }

    public void resize(int id, double hx, double hy, double hz) {
        int row = require(id);
        bounds.admitSize(id, hx, hy, hz);
        sizes.set(this, row, hx, hy, hz);
        changes.note(row, size);
    }

    public void setLayers(int id, long value) {
        int row = require(id);
        layers.set(this, row, value);
        changes.note(row, size);
    }

    public boolean remove(int id) {
        unload();
        int row = find(id);
        if (row < 0) {
            return false;
        }
        kill(row);
        if (marksLeavers && slots[row] >= 0) {
            slots[row] = left(slots[row]);
        }
        size--;
        changes.note(row, size);
        return true;
    }

    /** Turns a slot into a number below -1, and back. */
    public static int left(int slot) {
        return -2 - slot;
    }

    public void clear() {
        if (isLoaded()) {
            ids.unload(0, false);
        }
        size = 0;
        rowLimit = 0;
        ids.clear();
        bounds.clear();
        changes.noteAll();
    }

    /** Puts the rows in order of id, and says whether any moved, which calls for a rebuild. */
    public boolean arrange() {
        boolean moved = isLoaded();
        unload();
        moved |= RowSorter.arrange(this);
        if (overgrown) {
            overgrown = false;
            setCapacity(Math.min(slots.length, ArraySizes.snug(rowLimit)));
        }
        return moved;
    }

    /** Marks the end of an update. */
    public void settle() {
        settledLimit = rowLimit;
        changes.clear();
    }

    public void trim() {
        unload();
        scratch = ArraySizes.NO_LONGS;
        RowSorter.arrange(this);
        setCapacity(rowLimit);
        changes.noteAll();
    }

    public void copyFrom(Items other) {
        int rows = other.rowLimit;
        // Kernels read past the last row of a load.
        int capacity = other.isLoaded() ? other.slots.length : rows;
        if (slots.length < capacity) {
            clear();
            setCapacity(Math.max(capacity, ArraySizes.snug(rows)));
        }
        for (int a = 0; a < dimensions; a++) {
            centres[a].copyFrom(other.centres[a], rows, slots.length);
        }
        sizes.copyFrom(other.sizes, rows, slots.length);
        ids.copyFrom(other.ids, rows, slots.length);
        keys.copyFrom(other.keys, rows, slots.length);
        layers.copyFrom(other.layers, rows, slots.length);
        bounds.copyFrom(other.bounds);
        rowLimit = rows;
        size = other.size;
        writes++;
        changes.noteAll();
    }

    /** Finds a row for an item that is not here. The caller fills it. */
    int add(int id) {
        checkId(id);
        unload();
        if (size == SpatialIndex.MAX_ITEMS) {
            throw new InvalidItemException(id, "does not fit: an index holds at most " + size + " items.");
        }
        long key = keys.keyFor(id);
        if (ids.direct && id >= slots.length && id > size + size / 2 + 8) {
            ids.map(rowLimit, slots.length);
        }
        int row = ids.rowOf(id);
        if (row < 0 && rowLimit == slots.length && size < rowLimit / 2) {
            RowSorter.compact(this);
            changes.noteAll();
        }
        if (row < 0) {
            row = rowLimit;
            extend(row + 1);
            ids.append(id, row);
        } else if (row >= rowLimit) {
            extend(row + 1);
        }
        size++;
        keys.set(this, row, id, key);
        return row;
    }

    /** Adds empty rows up to a new limit. */
    void extend(int limit) {
        if (limit > slots.length) {
            boolean loading = limit - settledLimit > settledLimit / 8 + 16;
            overgrown |= loading;
            setCapacity(loading ? limit + limit / 2 : ArraySizes.snug(limit));
        }
        for (; rowLimit < limit; rowLimit++) {
            kill(rowLimit);
            slots[rowLimit] = -1;
        }
    }

    void writeCentre(int row, double x, double y, double z) {
        centres[0].set(row, x);
        centres[1].set(row, y);
        if (dimensions == 3) {
            centres[2].set(row, z);
        }
    }

    /** Exchanges the contents of two rows, but for their ids and slots. */
    void swap(int a, int b) {
        for (Column column : centres) {
            column.swap(a, b);
        }
        sizes.swap(a, b);
        keys.swap(a, b);
        layers.swap(a, b);
    }

    static void checkId(int id) {
        if (id < 0) {
            throw new InvalidItemException(id, "has a negative id. Use ids from 0 up.");
        }
    }

    public long bytes() {
        long bytes = ids.bytes() + keys.bytes() + layers.bytes() + 4L * slots.length + 4L * changes.rows.length;
        bytes += 8L * scratch.length;
        for (Column column : centres) {
            bytes += column.bytes();
        }
        for (Column column : sizes.columns) {
            bytes += column.bytes();
        }
        return bytes;
    }

    private int require(int id) {
        unload();
        int row = find(id);
        if (row < 0) {
            throw new InvalidItemException(id, "is not in the index. Insert it first.");
        }
        return row;
    }

    private void kill(int row) {
        centres[0].set(row, Double.NaN);
    }

    private double round(double value) {
        return wide ? value : (float) value;
    }

    void setCapacity(int rows) {
        if (rows == slots.length) {
            return;
        }
        for (Column column : centres) {
            column.setCapacity(rows);
        }
        sizes.setCapacity(rows);
        slots = Arrays.copyOf(slots, rows);
        ids.setCapacity(rowLimit, rows);
        keys.setCapacity(rows);
        layers.setCapacity(rows);
    }
}
