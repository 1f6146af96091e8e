package dev.throng.spatial.embed;

import dev.throng.spatial.Columns;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.task.TaskRunner;
import java.util.Objects;
import java.util.function.IntToLongFunction;

/**
 * An index whose owner names its items by keys and decides when it is tuned.
 *
 * <p>Hits, pairs and their order follow from the set of items and the {@linkplain #saveTuning tuning} alone: not from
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
        core.runner = Objects.requireNonNull(runner, "crew");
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

    /** Puts row {@code firstRow + i} for each set bit {@code i}. Rows before one that is refused may have been put. */
    public void putMasked(Columns columns, int firstRow, long mask) {
        long rest = mask;
        while (rest != 0) {
            int from = Long.numberOfTrailingZeros(rest);
            long carried = rest + (1L << from);
            putAll(columns, firstRow + from, firstRow + Long.numberOfTrailingZeros(carried));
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
