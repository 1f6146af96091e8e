package dev.throng.world.table;

import dev.throng.world.column.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One bit for each entity, kept by table row so that it combines with a query a cluster at a time. The bit follows its
 * entity from row to row and from table to table. Tags that queries ask about, disabled components, writes waiting for a
 * sync and changes waiting for a system or an index are all planes.
 */
public final class Plane {
    // What saved names start with, before the name of a component or of a system.
    public static final String DISABLED = "disabled ";
    public static final String PENDING = "pending ";

    /** The name under which a snapshot keeps it, or null if it is derived from other state. */
    public @Nullable String savedAs;

    private final ArrayList<Mask> marked = new ArrayList<>();
    private boolean unmarked = true;
    private @Nullable Mask[] byTable = new Mask[0];

    Plane(@Nullable String savedAs) {
        this.savedAs = savedAs;
    }

    public @Nullable Mask find(Table table) {
        return table.id < byTable.length ? byTable[table.id] : null;
    }

    /** Returns the table's mask, making it if need be. */
    public Mask in(Table table) {
        Mask mask = find(table);
        return mask != null ? mask : create(table);
    }

    private Mask create(Table table) {
        if (table.id >= byTable.length) {
            byTable = Arrays.copyOf(byTable, Block.grown(byTable.length, table.id + 1));
        }
        Mask mask = new Mask(this, table);
        byTable[table.id] = mask;
        table.attach(mask);
        return mask;
    }

    public int count(Table table) {
        Mask mask = find(table);
        return mask == null ? 0 : mask.count();
    }

    public long word(Table table, int word) {
        Mask mask = find(table);
        return mask == null ? 0 : mask.word(word);
    }

    public boolean get(Table table, int row) {
        return (word(table, row >>> 6) & (1L << row)) != 0;
    }

    public void or(Table table, int word, long bits) {
        if (bits != 0) {
            in(table).or(word, bits);
        }
    }

    public void andNot(Table table, int word, long bits) {
        Mask mask = find(table);
        if (mask != null) {
            mask.andNot(word, bits);
        }
    }

    public void set(Table table, int row) {
        in(table).set(row);
    }

    /** Sets a row's bit and says so, unless that needs memory or bookkeeping. */
    public boolean trySet(Table table, int row) {
        Mask mask = find(table);
        return mask != null && mask.trySet(row);
    }

    /** Clears a row's bit, and says whether it was set. */
    public boolean take(Table table, int row) {
        Mask mask = find(table);
        return mask != null && mask.take(row);
    }

    public void clear(Table table, int row) {
        andNot(table, row >>> 6, 1L << row);
    }

    /** Returns the masks that have had a bit set since the plane was last cleared, in no order that may matter. */
    public List<Mask> marked() {
        return marked;
    }

    public boolean isUnmarked() {
        return unmarked;
    }

    public void clear() {
        for (int i = 0; i < marked.size(); i++) {
            marked.get(i).clear();
            marked.get(i).listed = false;
        }
        marked.clear();
        unmarked = true;
    }

    void list(Mask mask) {
        mask.listed = true;
        marked.add(mask);
        unmarked = false;
    }

    void drop(Mask mask) {
        byTable[mask.table.id] = null;
        marked.remove(mask);
        unmarked = marked.isEmpty();
    }
}
