package dev.throng.world.table;

import dev.throng.world.column.Block;
import dev.throng.world.column.Columns;
import org.jspecify.annotations.Nullable;

/**
 * One column of a table that holds only primitives, linked to the next. It is a chain because the JIT sets up every
 * loop over an array to be long, which costs more than moving a few cells. The benchmarks destroy and add-remove-table
 * hold this shape.
 */
final class PlainColumn {
    /** Pairs a column with its like in another table, if there is one. */
    record Step(
            PlainColumn from,
            @Nullable PlainColumn into,
            @Nullable Step next) {}

    private final Layer layer;
    private final Block block;
    private final int position;
    private final @Nullable PlainColumn next;
    /** The block's column, if it is of the commonest type. */
    private float @Nullable [] floats;

    private PlainColumn(Layer layer, Block block, int position, @Nullable PlainColumn next) {
        this.layer = layer;
        this.block = block;
        this.position = position;
        this.next = next;
    }

    /** Returns the chain of a table's columns. */
    static @Nullable PlainColumn chain(Layer[] layers, int table) {
        PlainColumn first = null;
        for (Layer layer : layers) {
            for (int position = 0; position < layer.at(table).columns.length; position++) {
                first = new PlainColumn(layer, layer.at(table), position, first);
            }
        }
        return first;
    }

    /** Follows the blocks to their new arrays. */
    static void refresh(@Nullable PlainColumn first) {
        for (PlainColumn column = first; column != null; column = column.next) {
            column.floats = column.values() instanceof float[] values ? values : null;
        }
    }

    /** Returns the steps that take a row from one chain to another. */
    static @Nullable Step route(@Nullable PlainColumn source, @Nullable PlainColumn target) {
        Step first = null;
        for (PlainColumn from = source; from != null; from = from.next) {
            PlainColumn into = target;
            while (into != null && (into.layer != from.layer || into.position != from.position)) {
                into = into.next;
            }
            first = new Step(from, into, first);
        }
        return first;
    }

    /** Overwrites a row with the last one. */
    static void fill(@Nullable PlainColumn first, int row, int last) {
        for (PlainColumn column = first; column != null; column = column.next) {
            column.copy(last, column, row);
        }
    }

    /** Copies a row along a route, and then overwrites it with the last one. */
    static void extract(@Nullable Step first, int row, int last, int to) {
        for (Step step = first; step != null; step = step.next) {
            if (step.into != null) {
                step.from.copy(row, step.into, to);
            }
            step.from.copy(last, step.from, row);
        }
    }

    private void copy(int row, PlainColumn into, int to) {
        if (floats != null && into.floats != null) {
            into.floats[to] = floats[row];
        } else {
            Columns.copy(values(), row, into.values(), to);
        }
    }

    private Object values() {
        return block.columns[position];
    }
}
