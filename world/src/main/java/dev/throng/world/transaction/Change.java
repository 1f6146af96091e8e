package dev.throng.world.transaction;

import static java.util.Objects.requireNonNull;

import dev.throng.collections.Bits;
import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.command.Op;
import org.jspecify.annotations.Nullable;

/** What all of a draft's steps come to, for one component of one entity. */
final class Change {
    final Key key;

    /** Whether the component that is there goes first. */
    boolean removes;

    /** Whether the row was given whole, so that it adds the component if need be. */
    boolean replaces;

    /** What writes the row. */
    Op op = Op.OVERWRITE;

    @Nullable
    Block row;

    /** The only columns of the row that hold anything, if the rest could not be read. */
    @Nullable
    Bits columns;

    /** Whether single fields were set, so that the record's constructor has not seen the row. */
    boolean byFields;

    @Nullable
    Boolean enabled;

    Change(Key key) {
        this.key = key;
    }

    /** Says whether it decides the value, or that there is none. */
    boolean settlesValue() {
        return removes || row != null;
    }

    boolean isPatch() {
        return row != null && !replaces;
    }

    /** Says whether it writes a column. */
    boolean writes(int column) {
        return row != null && (columns == null || columns.get(column));
    }

    /** Returns a copy of a value, with the columns that it writes. */
    Block completedFrom(Block beneath) {
        Block whole = new Block(key.type().fields(), 1);
        for (int c = 0; c < whole.columns.length; c++) {
            ColumnArrays.copy((writes(c) ? requireNonNull(row) : beneath).columns[c], 0, whole.columns[c], 0);
        }
        return whole;
    }
}
