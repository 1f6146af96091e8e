package dev.throng.world.command;

import dev.throng.world.Field;
import dev.throng.world.Values;
import dev.throng.world.column.Cells;
import dev.throng.world.entity.PrefabRows;
import org.jspecify.annotations.Nullable;

/** The last row of a staging, while its command is the newest. */
final class StagedValues implements Values {
    CommandBuffer.@Nullable Staging staging;

    private CommandBuffer.Staging staging() {
        if (staging == null) {
            throw new IllegalStateException("The values of a command were kept, and set after its system returned.");
        }
        return staging;
    }

    void write(Record value) {
        PrefabRows.typeOf(value).codec().write(value, staging().block.columns, staging().size - 1);
    }

    @Override
    public Values setLong(Field<?> field, long value) {
        CommandBuffer.Staging rows = staging();
        Cells.setLong(Cells.of(rows.type, field), rows.block.columns, rows.size - 1, value);
        return this;
    }

    @Override
    public Values setDouble(Field<?> field, double value) {
        CommandBuffer.Staging rows = staging();
        Cells.setDouble(Cells.of(rows.type, field), rows.block.columns, rows.size - 1, value);
        return this;
    }

    @Override
    public Values setValue(Field<?> field, @Nullable Object value) {
        CommandBuffer.Staging rows = staging();
        Cells.setValue(Cells.of(rows.type, field), rows.block.columns, rows.size - 1, value);
        return this;
    }
}
