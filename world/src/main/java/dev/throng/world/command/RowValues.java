package dev.throng.world.command;

import static java.util.Objects.requireNonNull;

import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Values;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import org.jspecify.annotations.Nullable;

/** The row that holds the values of the change being made. */
public final class RowValues implements Values {
    private @Nullable Staging staging;

    /** Whether it can still be filled in and passed to a change. */
    boolean open;

    /** Whether it came from a whole value, which a record's constructor has seen. */
    boolean whole;

    /** Stands for the last row from now on. */
    public void pointAt(Staging staging) {
        this.staging = staging;
    }

    Staging staging() {
        return requireNonNull(staging);
    }

    public ComponentType<?> type() {
        return staging().type;
    }

    public Block block() {
        return staging().block;
    }

    int row() {
        return staging().size - 1;
    }

    public boolean isWhole() {
        return whole;
    }

    static IllegalStateException kept() {
        return new IllegalStateException(
                "These values were kept, and used after their change or system. Call valuesOf for each change.");
    }

    private Object[] columns(Field<?> field) {
        if (!open) {
            throw kept();
        }
        Cells.of(type(), field);
        return block().columns;
    }

    @Override
    public Values setLong(Field<?> field, long value) {
        Cells.setLong(field, columns(field), row(), value);
        return this;
    }

    @Override
    public Values setDouble(Field<?> field, double value) {
        Cells.setDouble(field, columns(field), row(), value);
        return this;
    }

    @Override
    public Values setValue(Field<?> field, @Nullable Object value) {
        Cells.setValue(field, columns(field), row(), value);
        return this;
    }
}
