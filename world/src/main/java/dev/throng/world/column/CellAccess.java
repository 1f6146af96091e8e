package dev.throng.world.column;

import dev.throng.world.Field;
import dev.throng.world.runtime.ComponentAccess;
import org.jspecify.annotations.Nullable;

/** Reads and writes single fields for whatever can locate an entity's row. */
public interface CellAccess extends ComponentAccess {
    @Override
    default long getLong(long entity, Field<?> field) {
        long place = locate(entity);
        return Cells.getLong(Cells.of(type(), field), columns(place), (int) place);
    }

    @Override
    default void setLong(long entity, Field<?> field, long value) {
        long place = locateForWrite(entity);
        Cells.setLong(Cells.of(type(), field), columns(place), (int) place, value);
    }

    @Override
    default double getDouble(long entity, Field<?> field) {
        long place = locate(entity);
        return Cells.getDouble(Cells.of(type(), field), columns(place), (int) place);
    }

    @Override
    default void setDouble(long entity, Field<?> field, double value) {
        long place = locateForWrite(entity);
        Cells.setDouble(Cells.of(type(), field), columns(place), (int) place, value);
    }

    @Override
    default @Nullable Object getValue(long entity, Field<?> field) {
        long place = locate(entity);
        return Cells.getValue(Cells.of(type(), field), columns(place), (int) place);
    }

    @Override
    default void setValue(long entity, Field<?> field, @Nullable Object value) {
        long place = locateForWrite(entity);
        Cells.setValue(Cells.of(type(), field), columns(place), (int) place, value);
    }
}
