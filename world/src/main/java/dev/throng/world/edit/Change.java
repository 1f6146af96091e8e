package dev.throng.world.edit;

import dev.throng.collections.Bits;
import dev.throng.world.column.Block;
import dev.throng.world.version.Key;
import org.jspecify.annotations.Nullable;

/** What all of a draft's steps come to, for one component of one entity. */
final class Change {
    final Key key;

    /** Whether the component that is there goes first. */
    boolean removes;

    /** Whether the row was given whole, so that it adds the component if need be. */
    boolean replaces;

    @Nullable
    Block row;

    /** The only columns of the row that hold anything, if the rest could not be read. */
    @Nullable
    Bits columns;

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
}
