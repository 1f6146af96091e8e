package dev.throng.spatial.search;

import dev.throng.spatial.Filter;
import dev.throng.spatial.item.ItemLayers;
import dev.throng.spatial.item.Items;
import java.util.Arrays;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The conditions of a filter, and those that views added to it. */
public final class FilterConditions {
    private static final LongPredicate[] NONE = {};

    long mask = Filter.ALL_LAYERS;
    private @Nullable LongPredicate predicate;
    public boolean centres;

    private boolean excepts;
    private long exceptOne, exceptOther;
    private LongPredicate[] added = NONE;
    private int addedCount;

    public void reset() {
        mask = Filter.ALL_LAYERS;
        predicate = null;
        centres = false;
        excepts = false;
        addedCount = 0;
    }

    public void set(long mask, @Nullable LongPredicate test, boolean centres, boolean excepts, long one, long other) {
        this.mask = mask;
        predicate = test;
        this.centres = centres;
        this.excepts = excepts;
        exceptOne = one;
        exceptOther = other;
        addedCount = 0;
    }

    public void add(LongPredicate test) {
        if (addedCount == added.length) {
            added = Arrays.copyOf(added, addedCount + 2);
        }
        added[addedCount++] = test;
    }

    public boolean callsOut() {
        return predicate != null || addedCount > 0;
    }

    boolean testsKeys() {
        return excepts || callsOut();
    }

    boolean isOpen() {
        return mask == Filter.ALL_LAYERS && !testsKeys();
    }

    /** Says whether no item of an index can pass. */
    public boolean excludes(Items items) {
        return items.size() == 0 || (mask != Filter.ALL_LAYERS && (mask & items.layers.used) == 0);
    }

    /** Returns the layers for a kernel to test, or 0 if it need not. */
    int foldedMask(Items items) {
        return mask == Filter.ALL_LAYERS || !items.layers.varied ? 0 : ItemLayers.fold(mask & items.layers.used);
    }

    public boolean passes(Items items, int row) {
        return offLayers(items, row) == 0 && (!testsKeys() || passes(items.key(row)));
    }

    boolean passes(long key) {
        if (excepts && excepted(key) != 0) {
            return false;
        }
        for (int i = 0; i < addedCount; i++) {
            if (!added[i].test(key)) {
                return false;
            }
        }
        return predicate == null || predicate.test(key);
    }

    /** Returns -1 for an item that the layers or the exceptions rule out, and otherwise 0. No predicate is asked. */
    long refusal(Items items, int row) {
        return offLayers(items, row) | (excepts ? excepted(items.key(row)) : 0);
    }

    // The two rules give -1 or 0, so that a cast can apply them with no branch to guess. The benchmark ray holds this.
    private long offLayers(Items items, int row) {
        return mask == Filter.ALL_LAYERS ? 0 : whereZero(mask & items.layers.get(row));
    }

    private long excepted(long key) {
        return whereZero(key ^ exceptOne) | whereZero(key ^ exceptOther);
    }

    private static long whereZero(long value) {
        return ~(value | -value) >> 63;
    }
}
