package dev.throng.world.table;

import dev.throng.collections.Handles;
import dev.throng.world.column.Block;
import dev.throng.world.column.Permutation;
import java.util.Arrays;
import java.util.List;

/**
 * The entities of one shape in one realm, packed into the first rows. Whatever moves a row here also moves its values
 * in every layer and its bit in every plane, and tells the entity's handle.
 */
public final class Table {
    public final int id;
    public final Shape shape;
    public final Realm realm;

    private final Tables tables;
    private final Handles handles;
    private final Layer[] layers;
    private final Block[] blocks;
    private Mask[] masks = new Mask[0];
    private int[] ids = new int[0];
    private int size;

    Table(int id, Shape shape, Realm realm, Tables tables, Handles handles) {
        this.id = id;
        this.shape = shape;
        this.realm = realm;
        this.tables = tables;
        this.handles = handles;
        layers = shape.stores.stream().flatMap(store -> store.layers().stream()).toArray(Layer[]::new);
        blocks = Arrays.stream(layers).map(layer -> layer.open(id)).toArray(Block[]::new);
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

    /** Moves a row's entity to another table, with the values that both hold, and returns its row there. */
    public int move(int row, Table target) {
        target.reserve(1);
        int to = target.append(ids[row]);
        for (int i = 0; i < blocks.length; i++) {
            Block into = layers[i].find(target.id);
            if (into != null) {
                blocks[i].move(row, into, to);
                into.exposed |= blocks[i].exposed;
            }
        }
        for (Mask mask : masks) {
            if (mask.get(row)) {
                mask.plane.set(target, to);
            }
        }
        handles.setPayloadAt(ids[row], Place.of(target, to));
        remove(row);
        return to;
    }

    /** Drops a row, and fills the gap with the last one. */
    public void remove(int row) {
        int last = --size;
        for (Mask mask : masks) {
            if (mask.count() > 0) {
                mask.take(row);
                if (mask.take(last)) {
                    mask.set(row);
                }
            }
        }
        if (row == last) {
            for (Block block : blocks) {
                block.release(row, row + 1);
            }
            return;
        }
        for (Block block : blocks) {
            block.move(last, block, row);
        }
        put(row, ids[last]);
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
