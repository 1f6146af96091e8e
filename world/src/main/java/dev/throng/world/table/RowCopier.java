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
 * <p>It holds the arrays themselves, and so must be replaced when either table is resized.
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
    private record Waiting(List<Object> floats, List<Object> ints, List<Object> others) {
        void add(Object source, Object target) {
            List<Object> kind = source instanceof float[] ? floats : source instanceof int[] ? ints : others;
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

    private static @Nullable Object take(List<Object> columns) {
        return columns.isEmpty() ? null : columns.remove(columns.size() - 1);
    }

    /** Returns the copier of the columns that two tables share. They may be the same table. */
    static RowCopier between(Layer[] layers, int source, int target) {
        Waiting waiting = new Waiting(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (Layer layer : layers) {
            Block into = layer.find(target);
            for (int position = 0; into != null && position < into.columns.length; position++) {
                waiting.add(layer.at(source).columns[position], into.columns[position]);
            }
        }
        RowCopier first = new RowCopier(waiting, null);
        while (!waiting.isEmpty()) {
            first = new RowCopier(waiting, first);
        }
        return first;
    }

    /** Takes a row's values to a row of the target. */
    @SuppressWarnings("NullAway") // A source and its target are null together.
    void carry(int row, int to) {
        RowCopier each = this;
        do {
            if (each.floats0 != null) {
                each.targetFloats0[to] = each.floats0[row];
            }
            if (each.floats1 != null) {
                each.targetFloats1[to] = each.floats1[row];
            }
            if (each.floats2 != null) {
                each.targetFloats2[to] = each.floats2[row];
            }
            if (each.floats3 != null) {
                each.targetFloats3[to] = each.floats3[row];
            }
            if (!each.more) {
                return;
            }
            if (each.ints0 != null) {
                each.targetInts0[to] = each.ints0[row];
            }
            if (each.ints1 != null) {
                each.targetInts1[to] = each.ints1[row];
            }
            if (each.other != null) {
                ColumnArrays.move(each.other, row, each.targetOther, to);
            }
            each = each.next;
        } while (each != null);
    }

    /** Fills the gap that a row left with the last row's values. */
    void close(int gap, int last) {
        RowCopier each = this;
        do {
            if (each.floats0 != null) {
                each.floats0[gap] = each.floats0[last];
            }
            if (each.floats1 != null) {
                each.floats1[gap] = each.floats1[last];
            }
            if (each.floats2 != null) {
                each.floats2[gap] = each.floats2[last];
            }
            if (each.floats3 != null) {
                each.floats3[gap] = each.floats3[last];
            }
            if (!each.more) {
                return;
            }
            if (each.ints0 != null) {
                each.ints0[gap] = each.ints0[last];
            }
            if (each.ints1 != null) {
                each.ints1[gap] = each.ints1[last];
            }
            if (each.other != null) {
                ColumnArrays.move(each.other, last, each.other, gap);
            }
            each = each.next;
        } while (each != null);
    }
}
