package dev.throng.world.index;

import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.column.Salt;
import org.jspecify.annotations.Nullable;

/** A value as an index orders it. A text has the number 0, and any other value the empty text. */
public record SortKey(long number, String text) implements Comparable<SortKey> {
    /** Returns the key of a field in a block's first row. */
    public static SortKey of(Field<?> field, Block row) {
        Object column = row.columns[field.column()];
        return column instanceof String[] texts
                ? new SortKey(0, texts[0])
                : new SortKey(ColumnArrays.sortKey(column, 0), "");
    }

    @Override
    public int compareTo(SortKey other) {
        return number != other.number ? Long.compare(number, other.number) : text.compareTo(other.text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SortKey key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Salt.of(number) + Salt.of(text));
    }
}
