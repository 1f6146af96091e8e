package dev.throng.world.command;

import dev.throng.world.Entity;
import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Mutators;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import dev.throng.world.timer.Timers;

/** Applies a change that carries a row of values. Its caller has passed the guard, and checks what the world may refuse. */
public record ChangeApplier(EntityDirectory directory, Mutators mutators, Timers timers) {
    /** Returns false if an {@link Op#ADD} found the component there. */
    public boolean apply(Op op, long entity, TypeStore store, Block values, int row) {
        if (op == Op.SEND) {
            mutators.send(store, values, row, (int) entity);
        } else if (op == Op.OVERWRITE) {
            long cell = cellToWrite(store, entity);
            values.copy(row, store.values.blockOf(cell), (int) cell);
        } else if (!mutators.membership.put(store, entity, values, row, op != Op.ADD) && op == Op.ADD) {
            return false;
        } else if (op == Op.START_TIMER) {
            timers.start(entity);
        }
        return true;
    }

    /** Fills all of a row but one column from the value that an entity has. */
    public void complete(long entity, TypeStore store, Block values, int row, int column) {
        long cell = cell(store, entity);
        Object[] present = store.values.blockOf(cell).columns;
        for (int c = 0; c < present.length; c++) {
            if (c != column) {
                ColumnArrays.copy(present[c], (int) cell, values.columns[c], row);
            }
        }
    }

    public long cellToWrite(TypeStore store, long entity) {
        if (store.shadow != null && entity != Entity.NONE) {
            long place = directory.placeOf(entity);
            store.touch(directory.tables.at(place), Place.row(place));
        }
        return cell(store, entity);
    }

    /** Returns the cell of a component that an entity has, or with {@link Entity#NONE} of a singleton. */
    public long cell(TypeStore store, long entity) {
        if (entity == Entity.NONE) {
            return 0;
        }
        long place = directory.placeOf(entity);
        Table table = directory.tables.at(place);
        return Layer.cell(store.blockOf(table), store.rowOf(table, Place.row(place)));
    }
}
