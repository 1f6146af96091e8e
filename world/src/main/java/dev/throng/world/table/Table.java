package dev.throng.world.table;

import dev.throng.collections.Handles;
import dev.throng.world.column.Block;
import dev.throng.world.column.Permutation;
import dev.throng.world.storage.Store;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one shape in one realm, packed into the first rows. Whatever moves a row here also moves its values
 * in every layer and its bit in every plane, and tells the entity's handle.
 */
public final class Table {
    private record Route(Table target, PlainColumn.@Nullable Step steps) {}

    private static final Route[] NO_ROUTES = {};

    public final int id;
    public final Shape shape;
    public final Realm realm;

    private final Tables tables;
    private final Handles handles;
    private final Layer[] layers;
    private final Block[] blocks;
    /** Whether no column holds objects. Only then are the columns chained. */
    private final boolean plain;

    private final @Nullable PlainColumn columns;
    private final boolean watched;
    /** By store id, the way to the table that differs in just that component. */
    private @Nullable Route[] routes = NO_ROUTES;

    private Mask[] masks = new Mask[0];
    private int[] ids = new int[0];
    private int size;
    /** No row at or past both this and the size has ever been written. */
    private int soiled;

    Table(int id, Shape shape, Realm realm, Tables tables, Handles handles) {
        this.id = id;
        this.shape = shape;
        this.realm = realm;
        this.tables = tables;
        this.handles = handles;
        layers = shape.stores.stream().flatMap(store -> store.layers().stream()).toArray(Layer[]::new);
        blocks = Arrays.stream(layers).map(layer -> layer.open(id)).toArray(Block[]::new);
        plain = Arrays.stream(blocks).noneMatch(block -> block.references);
        columns = plain ? PlainColumn.chain(layers, id) : null;
        watched = shape.stores.stream().anyMatch(store -> store.shadow != null);
    }

    public int size() {
        return size;
    }

    public int capacity() {
        return ids.length;
    }

    /** Returns each row's entity index. The array is replaced when the table grows. */
    public int[] ids() {
        return ids;
    }

    public long entity(int row) {
        return handles.handleAt(ids[row]);
    }

    /** Returns the number of clusters. */
    public int words() {
        return (size + 63) >>> 6;
    }

    public long occupied(int word) {
        return Mask.lowest(Math.max(0, size - (word << 6)));
    }

    public List<Mask> masks() {
        return Arrays.asList(masks);
    }

    /** Systems that overlap write different planes, but may each give this table its first bit of one. */
    synchronized void attach(Mask mask) {
        masks = Arrays.copyOf(masks, masks.length + 1);
        masks[masks.length - 1] = mask;
    }

    /** Makes room for this many more rows. */
    public void reserve(int rows) {
        if (size + rows > ids.length) {
            resize(tables.capacityFor(this, size + rows));
        }
    }

    public void resize(int capacity) {
        for (Block block : blocks) {
            block.resize(capacity);
        }
        PlainColumn.refresh(columns);
        soiled = Math.min(soiled, capacity);
        boolean shrinks = capacity < ids.length;
        ids = Arrays.copyOf(ids, capacity);
        if (shrinks) {
            for (Mask mask : masks) {
                mask.fit();
            }
        }
    }

    /** Gives an entity the next row, which must have been reserved. The caller sets its payload and values. */
    public int append(int entityIndex) {
        ids[size] = entityIndex;
        return size++;
    }

    /** Gives new handles the next rows, which must have been reserved. */
    public void appendNew(int count) {
        handles.acquireMany(Place.of(this, size), count, ids, size);
        size += count;
    }

    /** Says whether the rows from this one on, which are new or unused, still hold the zeros that they were made with. */
    public boolean isZeroFrom(int row) {
        return row >= soiled;
    }

    /** Hears that a raw column was handed out, through which any row may be written. Workers all write the same. */
    public void soil() {
        if (soiled != ids.length) {
            soiled = ids.length;
        }
    }

    /** Moves a row's entity to the table that has this component added or taken away, and returns its place there. */
    public long toggle(int row, Store store) {
        Route route = store.id < routes.length ? routes[store.id] : null;
        if (route == null) {
            return toggleWithoutRoute(row, store);
        }
        Table target = route.target();
        int to = handOver(row, target);
        PlainColumn.extract(route.steps(), row, size - 1, to);
        vacate(row);
        return Place.of(target, to);
    }

    private long toggleWithoutRoute(int row, Store store) {
        Table target = tables.of(tables.toggled(shape, store), realm);
        int to = move(row, target);
        if (plain && target.plain) {
            routes = Arrays.copyOf(routes, Math.max(routes.length, store.id + 1));
            routes[store.id] = new Route(target, PlainColumn.route(columns, target.columns));
        }
        return Place.of(target, to);
    }

    /** Moves a row's entity to another table, with the values that both hold, and returns its row there. */
    public int move(int row, Table target) {
        int to = handOver(row, target);
        for (int i = 0; i < blocks.length; i++) {
            Block into = layers[i].find(target.id);
            if (into != null) {
                blocks[i].move(row, into, to);
            }
        }
        remove(row);
        return to;
    }

    /** Gives a row's entity a row of another table, with all but its values. */
    private int handOver(int row, Table target) {
        if (target.size == target.ids.length) {
            target.reserve(1);
        }
        int to = target.size++;
        target.put(to, ids[row]);
        for (Mask mask : masks) {
            if (mask.get(row)) {
                mask.plane.set(target, to);
            }
        }
        for (int i = 0; watched && i < blocks.length; i++) {
            if (blocks[i].exposed && layers[i].has(target.id)) {
                layers[i].at(target.id).exposed = true;
            }
        }
        return to;
    }

    /** Drops a row, and fills the gap with the last one. */
    public void remove(int row) {
        int last = size - 1;
        if (plain) {
            PlainColumn.fill(columns, row, last);
        } else {
            for (Block block : blocks) {
                if (row == last) {
                    block.release(row, row + 1);
                } else {
                    block.move(last, block, row);
                }
            }
        }
        vacate(row);
    }

    /** The rest of removing a row, once the last row's values have taken its place. */
    private void vacate(int row) {
        soiled = Math.max(soiled, size);
        int last = --size;
        for (Mask mask : masks) {
            if (mask.count() > 0) {
                mask.take(row);
                if (mask.take(last)) {
                    mask.set(row);
                }
            }
        }
        if (row != last) {
            put(row, ids[last]);
        }
    }

    public void swap(int first, int second) {
        for (Block block : blocks) {
            block.swap(first, block, second);
        }
        for (Mask mask : masks) {
            if (mask.get(first) != mask.get(second)) {
                boolean wasFirst = mask.take(first);
                mask.take(second);
                mask.set(wasFirst ? second : first);
            }
        }
        int held = ids[first];
        put(first, ids[second]);
        put(second, held);
    }

    public void permute(Permutation permutation) {
        for (Block block : blocks) {
            for (Object column : block.columns) {
                permutation.apply(column, size);
            }
        }
        for (Mask mask : masks) {
            mask.permute(permutation);
        }
        permutation.apply(ids, size);
        for (int row = 0; row < size; row++) {
            put(row, ids[row]);
        }
    }

    private void put(int row, int entityIndex) {
        ids[row] = entityIndex;
        handles.setPayloadAt(entityIndex, Place.of(this, row));
    }

    /** Drops every row, without a word to their handles. */
    public void wipe() {
        for (Block block : blocks) {
            block.release(0, size);
            block.exposed = false;
        }
        for (Mask mask : masks) {
            mask.clear();
        }
        soiled = Math.max(soiled, size);
        size = 0;
    }

    void detach() {
        for (Layer layer : layers) {
            layer.drop(id);
        }
        for (Mask mask : masks) {
            mask.plane.drop(mask);
        }
    }

    public long bytes() {
        return 4L * ids.length
                + Arrays.stream(blocks).mapToLong(Block::bytes).sum()
                + Arrays.stream(masks).mapToLong(Mask::bytes).sum();
    }

    @Override
    public String toString() {
        return realm.id == 0 ? shape.toString() : shape + " in realm " + realm.id;
    }
}
