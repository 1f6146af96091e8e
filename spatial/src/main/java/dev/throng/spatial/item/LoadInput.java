package dev.throng.spatial.item;

/** One table of items that an owner lends to an index for a load: its columns, and which of its rows are items. */
public final class LoadInput extends BulkPut {
    /** The high half of each row's key. The low half is its id. */
    public int[] keyHighs = ArraySizes.NO_INTS;

    /** A bit for each row that is an item. */
    public long[] members = ArraySizes.NO_LONGS;

    public int rows;

    /** The number of rows that are items. */
    public int count;

    /** The number of rows in the inputs before this one. */
    public int first;

    /** An owner's ids need no check. */
    @Override
    boolean hasNegativeId(int from, int to) {
        return false;
    }

    /** Gives the items the columns that these rows need. */
    public void prepare(Items items) {
        items.sizes.admit(items, halves, 0, rows);
        items.layers.admit(items, layers, rows);
    }

    /** Says whether the items take only float x and y, ids and keys from it. */
    public boolean isPlain(Items items) {
        return items.dimensions == 2
                && !(items.wide || items.sizes.varied || items.layers.varied)
                && centres[0].isFloats()
                && centres[1].isFloats();
    }

    /** Copies each of some rows to the item row that {@link Items#slots} names for it. Threads may share the rows. */
    public void copyInto(Items items, int from, int to) {
        int[] targets = items.slots;
        for (int a = 0; a < items.dimensions; a++) {
            items.centres[a].scatter(centres[a], from, to, targets, first);
        }
        for (int a = 0; items.sizes.varied && a < items.sizes.columns.length; a++) {
            items.sizes.columns[a].scatter(halves[a], from, to, targets, first);
        }
        items.layers.scatter(layers, from, to, targets, first);
        scatter(ids.ints, items.ids.ofRow, from, to, targets, first);
        scatter(keyHighs, items.keys.high, from, to, targets, first);
    }

    private static void scatter(int[] source, int[] target, int from, int to, int[] targets, int first) {
        for (int row = from; row < to; row++) {
            int at = targets[first + row];
            if (at >= 0) {
                target[at] = source[row];
            }
        }
    }
}
