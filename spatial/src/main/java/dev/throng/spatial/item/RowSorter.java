package dev.throng.spatial.item;

/**
 * Brings rows into order of id. Every structure is built from that order, which is why no result depends on the order
 * in which items came.
 */
final class RowSorter {
    private RowSorter() {}

    static boolean arrange(Items items) {
        ItemIds ids = items.ids;
        while (ids.direct && items.rowLimit > 0 && !items.isLive(items.rowLimit - 1)) {
            items.rowLimit--;
        }
        if (ids.direct && items.rowLimit > 4L * items.size + 64) {
            ids.map(items.rowLimit, items.slots.length);
        }
        if (ids.direct) {
            return false;
        }
        boolean untidy = ids.sortedRows < items.rowLimit || items.rowLimit - items.size > items.size / 8;
        if (untidy) {
            compact(items);
        }
        boolean dense = items.size > 0 && ids.ofRow[items.rowLimit - 1] < items.size + items.size / 8;
        if (dense) {
            spread(items);
        }
        return untidy || dense;
    }

    /** Undoes the order of a load. If ids are dense, each row goes straight to the one that is its id. */
    static void unload(Items items) {
        int count = items.size;
        int limit = items.ids.loadedLimit;
        boolean dense = limit <= 2L * count;
        if (dense) {
            int[] targets = items.ids.ofRow;
            items.setCapacity(limit > items.slots.length ? ArraySizes.snug(limit) : items.slots.length);
            items.scratch = items.scratch.length < count ? new long[items.slots.length] : items.scratch;
            for (Column column : items.centres) {
                column.move(targets, count, limit, items.scratch);
            }
            for (int a = 0; items.sizes.varied && a < items.sizes.columns.length; a++) {
                items.sizes.columns[a].move(targets, count, limit, items.scratch);
            }
            items.layers.move(targets, count, items.scratch);
            System.arraycopy(items.keys.high, 0, items.slots, 0, count);
            for (int row = 0; row < count; row++) {
                items.keys.high[targets[row]] = items.slots[row];
            }
            items.rowLimit = limit;
        }
        items.ids.unload(count, !dense);
    }

    /** Sorts the rows and drops the empty ones. The hash table and the slots serve as scratch. */
    static void compact(Items items) {
        ItemIds ids = items.ids;
        int[] idOf = ids.ofRow;
        int[] tail = ids.table;
        int[] target = items.slots;
        int limit = items.rowLimit;
        int sorted = ids.sortedRows;
        for (int row = sorted; row < limit; row++) {
            tail[row] = row;
            target[row] = idOf[row];
        }
        Sorting.sort(target, tail, sorted, limit);
        int live = 0;
        int dead = items.size;
        for (int head = 0, next = sorted; head < sorted || next < limit; ) {
            boolean fromHead = next == limit || (head < sorted && idOf[head] < idOf[tail[next]]);
            int row = fromHead ? head++ : tail[next++];
            target[row] = items.isLive(row) ? live++ : dead++;
        }
        for (int row = 0; row < limit; row++) {
            while (target[row] != row) {
                int other = target[row];
                items.swap(row, other);
                Sorting.swap(target, idOf, row, other);
            }
        }
        items.rowLimit = live;
        ids.sortedRows = live;
        ids.rehash(live);
    }

    /** Moves each row, from the last down, to the row that is its id. */
    private static void spread(Items items) {
        int rows = items.rowLimit;
        int[] idOf = items.ids.ofRow;
        items.ids.unmap();
        items.extend(idOf[rows - 1] + 1);
        for (int row = rows - 1; row >= 0 && idOf[row] != row; row--) {
            items.swap(row, idOf[row]);
        }
    }
}
