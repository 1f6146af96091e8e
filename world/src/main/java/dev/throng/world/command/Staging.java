package dev.throng.world.command;

import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;

/** Rows of one type's values, which changes carry until they are applied. */
public final class Staging {
    final ComponentType<?> type;
    final Block block;
    int size;

    /** Starts with so many rows of zeros. */
    public Staging(ComponentType<?> type, int size) {
        this.type = type;
        this.size = size;
        block = new Block(type.fields(), size);
    }
}
