package dev.throng.spatial.embed;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.item.LoadInput;
import dev.throng.spatial.layout.ItemOrder;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.task.TaskRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;

/**
 * An index whose owner names its items by keys and decides when it is tuned.
 *
 * <p>Hits, pairs and their order follow from the set of items and the {@linkplain #saveTuning tuning} alone (and from the owner's rows, if it {@linkplain #followRows follows} them): not from
 * the order of changes, from when {@link #update} ran, or from the kernel. The tuning changes only in {@link #retune}
 * and {@link #restoreTuning}. While there is none, or the items have outgrown it fourfold, each update works one out
 * from the items without recording it, which is exact but costs a rebuild.
 *
 * <p>Once items have been inserted or put, the hits of earlier queries give only their ids and keys.
 *
 * <p>After {@code update} or {@code retune}, queries write nothing that is shared.
 */
public final class ManagedIndex extends SpatialIndex {
    /** The most values that a saved tuning has. */
    public static final int TUNING_LENGTH = 20;

    final IndexCore core;
    private final List<LoadInput> inputs = new ArrayList<>();

    /** Makes an empty index whose keys are its ids. */
    public ManagedIndex(IndexSpec spec) {
        super(spec);
        core = IndexCore.of(this);
        core.manage();
    }

    /**
     * Makes an empty index that asks for an item's key once, when the item is inserted. So remove an id before it
     * stands for another key. Keys are cheapest when their low 32 bits are the id.
     */
    public ManagedIndex(IndexSpec spec, IntToLongFunction keys) {
        this(spec);
        core.items.keys.source = keys;
    }

    /**
     * Lets threads share the puts, the rebuilds and the searches for pairs that are large enough. No result changes, as
     * long as no id comes twice in one put.
     */
    public void shareWith(TaskRunner runner) {
        core.runner = Objects.requireNonNull(runner, "runner");
    }

    /** Returns a coordinate as the index would hold it: modulo the size, if it wraps. */
    public double fold(int axis, double coordinate) {
        return core.fold(axis, coordinate);
    }

    /** Says whether an item may have this coordinate. */
    public boolean canHoldCoordinate(double coordinate) {
        return core.items.bounds.canHoldCoordinate(coordinate);
    }

    /** Says whether an item may have this half-size or radius. */
    public boolean canHoldSize(double half) {
        return core.items.bounds.canHoldSize(half);
    }

    /** Puts some rows, as {@link #putAll} does. */
    public void put(OwnerColumns columns, int from, int to) {
        columns.input.fold(core.spec, from, to);
        columns.input.putInto(core.items, from, to, core.runner);
    }

    /** Refuses what a put of some rows would, and changes no item. */
    public void check(OwnerColumns columns, int from, int to) {
        columns.input.fold(core.spec, from, to);
        columns.input.check(core.items, from, to, core.runner);
    }

    /**
     * Has a grid that is tuned for at least so many items keep each cell's items in the order of the owner's rows, and not of their
     * ids. Only such a grid can be {@linkplain #load loaded}. An item whose place in that order changes must be removed and put
     * again before the next update, unless {@link #reorder} is called.
     *
     * @param comparison of two ids
     * @param traversal passes on the id of every item, in order
     */
    public void followRows(int leastItems, IntBinaryOperator comparison, Consumer<IntConsumer> traversal) {
        core.order = new ItemOrder(leastItems, comparison, traversal);
    }

    /** Says whether it followed the owner's rows when it was last built. */
    public boolean followsRows() {
        return core.layout.itemOrder != null;
    }

    /** Hears that any item may have another place among the owner's rows. */
    public void reorder() {
        core.items.changes.noteAll();
    }

    /** Hears that most ids below a limit are about to be put, in any order. */
    public void reserve(int idLimit) {
        core.items.reserve(idLimit);
    }

    /** Says whether so many items could be {@linkplain #load loaded} now. */
    public boolean canLoad(int count) {
        return core.canLoad(count);
    }

    /**
     * Replaces all items by those of some tables, in their order, and updates the index. No answer differs from what it would be after putting
     * them, but this is much faster if their rows roughly follow space, by y and then x. The next change by id costs a rebuild.
     * Each item must have been put or checked with its present values, and none twice in the tables.
     *
     * @param idLimit a number above every id
     */
    public void load(List<OwnerColumns> tables, int idLimit) {
        for (int i = 0; i < tables.size(); i++) {
            LoadInput input = tables.get(i).input;
            input.fold(core.spec, 0, input.rows);
            inputs.add(input);
        }
        core.load(inputs, idLimit);
        inputs.clear();
    }

    /** Says whether nothing has changed by id since a load. */
    public boolean isLoaded() {
        return core.items.isLoaded();
    }

    /** Puts row {@code firstRow + i} for each set bit {@code i}. Rows before one that is refused may have been put. */
    public void putMasked(OwnerColumns columns, int firstRow, long mask) {
        long rest = mask;
        while (rest != 0) {
            int from = Long.numberOfTrailingZeros(rest);
            long carried = rest + (1L << from);
            put(columns, firstRow + from, firstRow + Long.numberOfTrailingZeros(carried));
            rest &= carried;
        }
    }

    /**
     * Updates the index, and tunes it again if the items no longer suit its tuning. The new tuning is a function of the
     * items and the old one. Beyond the update, the call takes constant time unless it changes the tuning.
     */
    public void retune() {
        core.retune();
    }

    /** Writes the tuning into an array of at least {@link #TUNING_LENGTH}, and returns how many values it has: 0 if there is none. */
    public int saveTuning(long[] into) {
        if (into.length < TUNING_LENGTH) {
            throw Checks.bad("length of the array", into.length, "one of TUNING_LENGTH");
        }
        return core.saveTuning(into);
    }

    /**
     * Adopts a tuning that an index with the same spec saved, before or after the items are put back. One that is
     * malformed or from another version is discarded, and leaves the index with none.
     *
     * @param length what {@link #saveTuning} returned
     * @return whether the tuning was understood
     */
    public boolean restoreTuning(long[] saved, int length) {
        Objects.checkFromIndexSize(0, length, saved.length);
        return core.restoreTuning(saved, length);
    }
}
