package dev.throng.world.table;

import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a leaving row's cells out of a table's columns. The JIT sets up every loop to be long, which costs more than
 * moving a few cells, so the commonest kinds of column sit in fields, with their types. Columns that find no field go to
 * the next copier. The benchmarks destroy and add-remove-table hold this shape.
 *
 * <p>A column that the target lacks has null in its place. It holds the arrays themselves, and so must be replaced when either table is resized.
 */
final class RowCopier {
    private final float @Nullable [] floats0;
    private final float @Nullable [] floats1;
    private final float @Nullable [] floats2;
    private final float @Nullable [] floats3;
    private final int @Nullable [] ints0;
    private final int @Nullable [] ints1;
    private final @Nullable Object other;

    private final float @Nullable [] targetFloats0;
    private final float @Nullable [] targetFloats1;
    private final float @Nullable [] targetFloats2;
    private final float @Nullable [] targetFloats3;
    private final int @Nullable [] targetInts0;
    private final int @Nullable [] targetInts1;
    private final @Nullable Object targetOther;

    private final @Nullable RowCopier next;
    /** Whether there is anything to carry after these floats. */
    private final boolean more;

    /** The columns that have yet to find a copier, by kind: each target, followed by its source. */
    private record Waiting(List<@Nullable Object> floats, List<@Nullable Object> ints, List<@Nullable Object> others) {
        void add(Object source, @Nullable Object target) {
            List<@Nullable Object> kind = source instanceof float[] ? floats : source instanceof int[] ? ints : others;
            kind.add(target);
            kind.add(source);
        }

        boolean isEmpty() {
            return floats.isEmpty() && ints.isEmpty() && others.isEmpty();
        }
    }

    private RowCopier(Waiting waiting, @Nullable RowCopier next) {
        this.next = next;
        floats0 = (float[]) take(waiting.floats);
        targetFloats0 = (float[]) take(waiting.floats);
        floats1 = (float[]) take(waiting.floats);
        targetFloats1 = (float[]) take(waiting.floats);
        floats2 = (float[]) take(waiting.floats);
        targetFloats2 = (float[]) take(waiting.floats);
        floats3 = (float[]) take(waiting.floats);
        targetFloats3 = (float[]) take(waiting.floats);
        ints0 = (int[]) take(waiting.ints);
        targetInts0 = (int[]) take(waiting.ints);
        ints1 = (int[]) take(waiting.ints);
        targetInts1 = (int[]) take(waiting.ints);
        other = take(waiting.others);
        targetOther = take(waiting.others);
        more = ints0 != null || other != null || next != null;
    }

    private static @Nullable Object take(List<@Nullable Object> columns) {
        return columns.isEmpty() ? null : columns.remove(columns.size() - 1);
    }

    /** Returns the copier of one table's columns into another's. Table 0, which does not exist, takes none. */
    static RowCopier between(Layer[] layers, int source, int target) {
        Waiting waiting = new Waiting(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Layer layer : layers) {
            Block into = layer.find(target);
            Object[] columns = layer.columns(source);
            for (int position = 0; position < columns.length; position++) {
                waiting.add(columns[position], into == null ? null : into.columns[position]);
            }
        }
        RowCopier first = new RowCopier(waiting, null);
        while (!waiting.isEmpty()) {
            first = new RowCopier(waiting, first);
        }
        return first;
    }

    /** Takes a row's values to a row of the target, and fills the gap with the last row's. */
    void carry(int row, int to, int last) {
        RowCopier each = this;
        do {
            carry(each.floats0, each.targetFloats0, row, to, last);
            carry(each.floats1, each.targetFloats1, row, to, last);
            carry(each.floats2, each.targetFloats2, row, to, last);
            carry(each.floats3, each.targetFloats3, row, to, last);
            if (!each.more) {
                return;
            }
            carry(each.ints0, each.targetInts0, row, to, last);
            carry(each.ints1, each.targetInts1, row, to, last);
            if (each.other != null) {
                carryAny(each.other, each.targetOther, row, to, last);
            }
            each = each.next;
        } while (each != null);
    }

    private static void carry(float @Nullable [] source, float @Nullable [] target, int row, int to, int last) {
        if (source != null) {
            if (target != null) {
                target[to] = source[row];
            }
            source[row] = source[last];
        }
    }

    private static void carry(int @Nullable [] source, int @Nullable [] target, int row, int to, int last) {
        if (source != null) {
            if (target != null) {
                target[to] = source[row];
            }
            source[row] = source[last];
        }
    }

    private static void carryAny(Object source, @Nullable Object target, int row, int to, int last) {
        if (target != null) {
            ColumnArrays.move(source, row, target, to);
        }
        // Where the row is the last, this only lets go of its object.
        ColumnArrays.move(source, last, source, row);
    }
}
