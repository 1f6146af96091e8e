package dev.throng.world.version;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;

/** One component of one entity. */
public record Key(long entity, ComponentType<?> type) {
    @Override
    public String toString() {
        return entity == Entity.NONE ? type.name() : "the " + type + " of entity " + Handles.toString(entity);
    }
}
