package dev.throng.world.parcel;

import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.ValueIndex;
import dev.throng.world.column.Cells;
import dev.throng.world.column.Columns;
import dev.throng.world.entity.Core;
import java.lang.reflect.Array;

/** Finds what a world would refuse of some arriving values, before any of them is applied. */
final class Customs {
    private Customs() {}

    static void check(Core core, Section section) {
        for (Field<?> field : section.type().fields()) {
            Object column = section.values().columns[field.column()];
            for (int row = 0; row < section.rows(); row++) {
                if (Cells.isFloating(field.kind()) && !isAdmitted(core, field, Columns.floating(column, row))) {
                    throw new IllegalArgumentException(
                            "A space here cannot hold " + Array.get(column, row) + " as the " + field + ".");
                } else if (field.isUnique() && holder(core.world().index(field), field, column, row) != Entity.NONE) {
                    throw new IllegalArgumentException(field + " is unique, and an entity here has the value "
                            + Cells.getValue(field, section.values().columns, row) + ".");
                }
            }
        }
    }

    private static boolean isAdmitted(Core core, Field<?> field, double value) {
        double[] cell = {value};
        return core.spaces.stream().allMatch(space -> space.admits(field, cell));
    }

    private static long holder(ValueIndex index, Field<?> field, Object column, int row) {
        if (column instanceof String[] strings) {
            return index.first(strings[row]);
        }
        return Cells.isFloating(field.kind())
                ? index.first(Columns.floating(column, row))
                : index.first(Columns.bits(column, row));
    }
}
