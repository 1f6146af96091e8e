package dev.throng.world.transaction;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.column.Salt;
import org.jspecify.annotations.Nullable;

/** One component of one entity. */
public record Key(long entity, ComponentType<?> type) {
    @Override
    public String toString() {
        return entity == Entity.NONE ? type.name() : "the " + type + " of entity " + Handles.toString(entity);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && entity == key.entity && type.equals(key.type);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Salt.of(entity) + type.id());
    }
}
