package dev.throng.world.table;

import dev.throng.world.column.Block;
import dev.throng.world.column.Columns;
import org.jspecify.annotations.Nullable;

/**
 * Takes a leaving row's cell out of one column of a table, and is linked to the next column's carrier. It is a chain
 * because the JIT sets up every loop over an array to be long, which costs more than moving a few cells. The benchmarks
 * destroy and add-remove-table hold this shape.
 */
final class Carrier {
    private final Block source;
    /** Null if the value goes nowhere. */
    private final @Nullable Block target;

    private final int position;
    private final @Nullable Carrier next;

    // The two commonest kinds of column are kept at hand, with their types.
    private float @Nullable [] floats;
    private float @Nullable [] targetFloats;
    private int @Nullable [] ints;
    private int @Nullable [] targetInts;

    private Carrier(Block source, @Nullable Block target, int position, @Nullable Carrier next) {
        this.source = source;
        this.target = target;
        this.position = position;
        this.next = next;
    }

    /** Returns the chain that takes rows from one table to another, or with the target 0 out of the world. */
    static @Nullable Carrier chain(Layer[] layers, int source, int target) {
        Carrier first = null;
        for (Layer layer : layers) {
            for (int position = 0; position < layer.at(source).columns.length; position++) {
                first = new Carrier(layer.at(source), layer.find(target), position, first);
            }
        }
        refresh(first);
        return first;
    }

    /** Follows the blocks to their new arrays. */
    static void refresh(@Nullable Carrier first) {
        for (Carrier each = first; each != null; each = each.next) {
            Object from = each.source.columns[each.position];
            Object into = each.target == null ? null : each.target.columns[each.position];
            each.floats = from instanceof float[] column ? column : null;
            each.targetFloats = into instanceof float[] column ? column : null;
            each.ints = from instanceof int[] column ? column : null;
            each.targetInts = into instanceof int[] column ? column : null;
        }
    }

    /** Takes a row's values to a row of the target, and fills the gap with those of the last row. */
    static void carry(@Nullable Carrier first, int row, int last, int to) {
        for (Carrier each = first; each != null; each = each.next) {
            float[] floats = each.floats;
            if (floats != null) {
                if (each.targetFloats != null) {
                    each.targetFloats[to] = floats[row];
                }
                floats[row] = floats[last];
            } else if (each.ints != null) {
                if (each.targetInts != null) {
                    each.targetInts[to] = each.ints[row];
                }
                each.ints[row] = each.ints[last];
            } else {
                each.carryRare(row, last, to);
            }
        }
    }

    /** Cells are traded, not copied, so that every row still owns one list. */
    private void carryRare(int row, int last, int to) {
        Object column = source.columns[position];
        if (target != null) {
            Columns.swap(column, row, target.columns[position], to);
        }
        Columns.swap(column, row, column, last);
        Columns.zero(column, last);
    }
}
