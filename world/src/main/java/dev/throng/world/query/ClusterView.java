package dev.throng.world.query;

import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.TypeStore;
import dev.throng.world.table.Table;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cluster being visited. Every write is checked in full before any of it is made. */
public final class ClusterView implements Cluster {
    private final Queries queries;
    private final ClusterRights rights;
    private final List<Window> loaded = new ArrayList<>();
    private @Nullable Window[] windows = new Window[0];
    private @Nullable Table table;
    private int word;
    private long matched;

    /**
     * By type id, the blocks of one table that were handed out for writing, and that nothing watches. Asking again for
     * the next cluster skips the checks. The benchmark spawn-bulk holds this.
     */
    private @Nullable Block[] granted = new Block[0];

    private @Nullable Table grantedIn;

    public ClusterView(Queries queries, ClusterRights rights) {
        this.queries = queries;
        this.rights = rights;
    }

    public void open(Table table, int word, long matched) {
        if (grantedIn != null && grantedIn != table) {
            revoke();
        }
        this.table = table;
        this.word = word;
        this.matched = matched;
    }

    public void close() {
        for (int i = 0; i < loaded.size(); i++) {
            loaded.get(i).close(table(), word);
        }
        loaded.clear();
        table = null;
    }

    /** Is called after the last cluster of a walk, since tables and watchers may change before the next. */
    public void revoke() {
        if (grantedIn != null) {
            Arrays.fill(granted, null);
            grantedIn = null;
        }
    }

    private @Nullable Block granted(ComponentType<?> type) {
        @Nullable Block[] known = granted;
        return table != null && type.id() < known.length ? known[type.id()] : null;
    }

    private synchronized void grant(ComponentType<?> type, Block block) {
        if (type.id() >= granted.length) {
            granted = Arrays.copyOf(granted, type.id() + 1);
        }
        granted[type.id()] = block;
        grantedIn = table;
    }

    private Table table() {
        if (table == null) {
            throw new IllegalStateException("This cluster was kept by " + rights.holder()
                    + " and used after its visit. Keep entities instead.");
        }
        return table;
    }

    @Override
    public int count() {
        return Long.bitCount(occupied());
    }

    @Override
    public long occupied() {
        return table().occupied(word);
    }

    @Override
    public long matched() {
        return matched & occupied();
    }

    @Override
    public long present(ComponentType<?> type) {
        TypeStore store = queries.directory().stores.find(type);
        return occupied() & (store == null ? 0 : store.presentWord(table(), word));
    }

    @Override
    public long enabled(ComponentType<?> type) {
        TypeStore store = queries.directory().stores.find(type);
        return occupied() & (store == null ? 0 : store.activeWord(table(), word));
    }

    @Override
    public long entity(int slot) {
        long empty = bit(slot) & ~occupied();
        if (empty != 0) {
            throw emptySlot(slot);
        }
        return table().entity((word << 6) + slot);
    }

    @Override
    public int tableId() {
        return table().id;
    }

    @Override
    public int id() {
        table();
        return word;
    }

    @Override
    public int realm() {
        return table().realm.id;
    }

    @Override
    public Bounds bounds(String space, Bounds into) {
        queries.measure().bounds(space, this, table(), into);
        return into;
    }

    @Override
    public int offset(ComponentType<?> type) {
        return granted(type) != null ? word << 6 : offset(rights.toRead(type));
    }

    private int offset(TypeStore store) {
        return store.isAlignedWith(table()) ? word << 6 : 0;
    }

    /** Where the table lacks a component, its window stands in as a column of zeros. */
    private Block block(TypeStore store, boolean write) {
        if (store.isAlignedWith(table())) {
            return store.values.at(table().id);
        }
        // In checked mode a write to a column that was only read goes back too, to be caught as it is in a table.
        int wanted = write || queries.checked() ? Window.WRITTEN : Window.READ;
        @Nullable Window[] known = windows;
        Window window = store.id < known.length ? known[store.id] : null;
        return (window != null && window.state >= wanted ? window : openWindow(store, wanted)).block;
    }

    private synchronized Window openWindow(TypeStore store, int wanted) {
        if (store.id >= windows.length) {
            windows = Arrays.copyOf(windows, store.id + 1);
        }
        Window window = windows[store.id];
        if (window == null) {
            window = new Window(store);
            windows[store.id] = window;
        }
        if (window.state == Window.CLOSED) {
            loaded.add(window);
        }
        window.open(wanted, table(), word);
        return window;
    }

    @Override
    public <A> A read(Field<A> field) {
        return Cells.column(field, block(rights.toRead(field.owner()), false).columns);
    }

    @Override
    public <A> A write(Field<A> field) {
        Block block = granted(field.owner());
        return Cells.column(field, (block != null ? block : handOut(field.owner())).columns);
    }

    private Block handOut(ComponentType<?> type) {
        TypeStore store = rights.toWrite(type, table(), word);
        Block block = block(store, true);
        table().markAllWritten();
        if (store.isAlignedWith(table())) {
            if (store.shadow == null) {
                grant(type, block);
            } else {
                store.shadow.expose(block, rights.holder());
            }
        }
        return block;
    }

    private Object[] toRead(int slot, ComponentType<?> type) {
        TypeStore store = rights.toRead(type);
        requireAll(bit(slot), store);
        return block(store, false).columns;
    }

    private Object[] toWrite(long mask, ComponentType<?> type) {
        TypeStore store = rights.toWrite(type, table(), word);
        requireAll(mask, store);
        return block(store, true).columns;
    }

    private void requireAll(long mask, TypeStore store) {
        long lacking = mask & ~store.presentWord(table(), word);
        if (lacking != 0) {
            throw queries.directory().lacks(entity(Long.numberOfTrailingZeros(lacking)), store.type);
        }
    }

    private static long bit(int slot) {
        if (slot < 0 || slot >= SIZE) {
            throw new IllegalArgumentException(
                    "A cluster has the slots 0 to " + (SIZE - 1) + ", and no slot " + slot + ".");
        }
        return 1L << slot;
    }

    private IllegalArgumentException emptySlot(int slot) {
        return new IllegalArgumentException(
                "Slot " + slot + " is empty: this cluster holds " + count() + " entities. Keep to occupied().");
    }

    private static void requireEnough(long mask, int values) {
        if (values < Long.bitCount(mask)) {
            throw new IllegalArgumentException(
                    "The mask has " + Long.bitCount(mask) + " slots, but there are only " + values + " values.");
        }
    }

    @Override
    public <R> R get(int slot, ComponentType<R> type) {
        return type.codec().read(toRead(slot, type), offset(type) + slot);
    }

    @Override
    public <R> void set(int slot, ComponentType<R> type, R value) {
        type.codec().check(value);
        type.codec().write(value, toWrite(bit(slot), type), offset(type) + slot);
    }

    @Override
    public long getLong(int slot, Field<?> field) {
        return Cells.getLong(field, toRead(slot, field.owner()), offset(field.owner()) + slot);
    }

    @Override
    public void setLong(int slot, Field<?> field, long value) {
        Cells.setLong(field, toWrite(bit(slot), field.owner()), offset(field.owner()) + slot, value);
    }

    @Override
    public double getDouble(int slot, Field<?> field) {
        return Cells.getDouble(field, toRead(slot, field.owner()), offset(field.owner()) + slot);
    }

    @Override
    public void setDouble(int slot, Field<?> field, double value) {
        Cells.setDouble(field, toWrite(bit(slot), field.owner()), offset(field.owner()) + slot, value);
    }

    @Override
    public <A> void setAll(long mask, Field<A> field, A values) {
        requireEnough(mask, Array.getLength(values));
        Cells.checkAll(field, values, Long.bitCount(mask));
        Object column = toWrite(mask, field.owner())[field.column()];
        int offset = offset(field.owner());
        int next = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            ColumnArrays.copy(values, next++, column, offset + Long.numberOfTrailingZeros(left));
        }
    }

    @Override
    public <R> void setAll(long mask, ComponentType<R> type, List<R> values) {
        requireEnough(mask, values.size());
        for (int i = 0; i < Long.bitCount(mask); i++) {
            type.codec().check(values.get(i));
        }
        Object[] columns = toWrite(mask, type);
        int next = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            type.codec().write(values.get(next++), columns, offset(type) + Long.numberOfTrailingZeros(left));
        }
    }
}
