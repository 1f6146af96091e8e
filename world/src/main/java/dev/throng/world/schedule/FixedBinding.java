package dev.throng.world.schedule;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.runtime.Binding;

/** A binding to one block: an inbox, whose rows are the loop's, or a singleton, whose row is always 0. */
final class FixedBinding implements Binding {
    private final ComponentType<?> type;
    private final Block block;
    private final boolean direct;

    FixedBinding(ComponentType<?> type, Block block, boolean direct) {
        this.type = type;
        this.block = block;
        this.direct = direct;
    }

    @Override
    public boolean isBound() {
        return true;
    }

    @Override
    public Object[] columns() {
        return block.columns;
    }

    /** Such a value has no past, so it is its own. */
    @Override
    public Object[] previous() {
        return block.columns;
    }

    @Override
    public <A> A column(Field<A> field) {
        return Cells.column(Cells.of(type, field), block.columns);
    }

    @Override
    public int row(int loopRow) {
        return direct ? loopRow : 0;
    }

    @Override
    public boolean isDirect() {
        return direct;
    }
}
