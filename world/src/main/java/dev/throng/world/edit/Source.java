package dev.throng.world.edit;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import dev.throng.world.index.Scan;
import dev.throng.world.version.Key;
import org.jspecify.annotations.Nullable;

/** What lies beneath a draft's own writes. The blocks that it returns have one row, and must not be changed. */
interface Source {
    boolean canRead(ComponentType<?> type);

    /** Returns a value, or null if the entity is dead or lacks it. */
    @Nullable
    Block read(Key key);

    LongList holders(ComponentType<?> type);

    LongList scan(Scan scan);

    /** Returns an entity's parent, as far as it knows. */
    long parent(long entity);

    /** Hears that an entity is to be changed, and refuses if it knows that it is dead. */
    void toChange(long entity);

    /** Hears that an entity is to be destroyed. */
    default void toDestroy(long entity) {}
}
