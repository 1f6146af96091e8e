package dev.throng.world.index;

import dev.throng.world.Field;
import org.jspecify.annotations.Nullable;

/** One question to a value index, which can be asked again. Either both ends are given and it ascends, or neither is. */
public record IndexScan(
        Field<?> field, @Nullable SortKey least, @Nullable SortKey most, boolean descending, int limit) {
    public boolean isBelow(SortKey key) {
        return least != null && key.compareTo(least) < 0;
    }

    public boolean isAbove(SortKey key) {
        return most != null && key.compareTo(most) > 0;
    }

    public boolean covers(SortKey key) {
        return !isBelow(key) && !isAbove(key);
    }

    public IndexScan upTo(int limit) {
        return new IndexScan(field, least, most, descending, limit);
    }
}
