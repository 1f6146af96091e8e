package dev.throng.world.transaction;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.index.IndexScan;
import org.jspecify.annotations.Nullable;

/** What lies beneath a draft's own writes. The blocks that it returns have one row, and must not be changed. */
interface EditSource {
    /** Says whether it can read a type without waiting. */
    boolean isAtHand(ComponentType<?> type);

    /** Returns a value, or null if the entity is dead or lacks it. */
    @Nullable
    Block read(Key key);

    LongList holders(ComponentType<?> type);

    LongList scan(IndexScan scan);

    long[] ask(Fact fact);

    /** Replaces a list's content with the holders of a link to a target. */
    default void holders(Field<?> link, long target, LongList into) {
        long[] holders = target < 0 ? new long[0] : ask(new Fact(Fact.Kind.BACKLINKS, target, link));
        into.clear();
        into.addAll(holders, 0, holders.length);
    }

    /** Returns an entity's {@link Fact.Kind#DEPENDENCIES}, as far as it knows them without waiting. */
    default long[] knownDependencies(long entity) {
        return new long[0];
    }

    /** Returns an entity's parent, as far as it knows without waiting. */
    default long knownParent(long entity) {
        return Entity.NONE;
    }

    /** Says whether an entity has children, as far as it knows without waiting. */
    default boolean isKnownAsParent(long entity) {
        return false;
    }

    /** Hears that a value is to be written for the first time. */
    default void toWrite(Key key) {}

    /** Hears that an entity is to be changed, and refuses if it knows that it is dead. */
    void toChange(long entity);

    /** Hears that an entity is to be destroyed. */
    default void toDestroy(long entity) {}
}
