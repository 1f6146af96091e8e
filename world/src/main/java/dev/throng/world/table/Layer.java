package dev.throng.world.table;

import dev.throng.world.Field;
import dev.throng.world.column.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One copy of a component's values: the current ones, those of the last sync, or those of the start of the tick. A
 * table component has a block for each table that holds it, under the table's id; any other has the one block 0.
 */
public final class Layer {
    private static final Object[] NONE = {};

    private List<Field<?>> fields;
    private @Nullable Block[] blocks = new Block[1];
    /** Each block's columns, one step nearer for reads by handle. */
    private Object[] @Nullable [] columns = new Object[1][];

    /** The number of blocks. */
    private int count;

    private long solePlace = -1;
    private Object[] soleColumns = NONE;

    public Layer(List<Field<?>> fields) {
        this.fields = fields;
    }

    /** Returns a cell: a block's id in the high half of a {@code long}, and a row in the low half. */
    public static long cell(int block, int row) {
        // The JIT can take a sum apart again, but not an or.
        return ((long) block << 32) + Integer.toUnsignedLong(row);
    }

    public Block blockOf(long cell) {
        return at((int) (cell >>> 32));
    }

    /** Returns the id of the first block at or after this one, or -1. */
    public int next(int from) {
        for (int id = from; id < blocks.length; id++) {
            if (blocks[id] != null) {
                return id;
            }
        }
        return -1;
    }

    public IntStream ids() {
        return IntStream.range(0, blocks.length).filter(this::has);
    }

    public @Nullable Block find(int id) {
        return id < blocks.length ? blocks[id] : null;
    }

    /** Returns a block that is known to exist. */
    @SuppressWarnings("NullAway")
    public Block at(int id) {
        return blocks[id];
    }

    /** Says whether a block exists. */
    public boolean has(int id) {
        return id >= 0 && id < columns.length && columns[id] != null;
    }

    /** As {@link #has}, for callers to whom a missing block is an error: the JIT then sees a test that never fails. */
    public boolean lacks(int id) {
        return id < 0 || id >= columns.length || columns[id] == null;
    }

    /** Returns the columns of a block that is known to exist. */
    @SuppressWarnings("NullAway")
    public Object[] columns(int id) {
        return columns[id];
    }

    /** Returns the place of row 0 in the table of the only block, or -1 unless there is just one. */
    public long solePlace() {
        return solePlace;
    }

    /** Returns the columns of a block that is known to be the only one. */
    public Object[] soleColumns() {
        return soleColumns;
    }

    private void recount(int change) {
        count += change;
        solePlace = count == 1 ? Place.first(next(0)) : -1;
        soleColumns = count == 1 ? columns(next(0)) : NONE;
    }

    /** Returns a block, making an empty one if need be. */
    public Block open(int id) {
        Block block = find(id);
        if (block == null) {
            if (id >= blocks.length) {
                blocks = Arrays.copyOf(blocks, Block.grown(blocks.length, id + 1));
                columns = Arrays.copyOf(columns, blocks.length);
            }
            block = new Block(fields, 0);
            blocks[id] = block;
            columns[id] = block.columns;
            recount(1);
        }
        return block;
    }

    /** Forgets a block, if there is one. */
    public void drop(int id) {
        if (has(id)) {
            blocks[id] = null;
            columns[id] = null;
            recount(-1);
        }
    }

    /** Takes on other fields, and a copy of a layer that has them. Its tables must then be bound again. */
    public void retype(List<Field<?>> fields, Layer source) {
        this.fields = fields;
        for (int id = source.next(0); id >= 0; id = source.next(id + 1)) {
            Block from = source.at(id);
            drop(id);
            open(id).resize(from.capacity());
            from.copy(0, at(id), 0, from.capacity());
        }
    }

    /** Forgets every block. Only for a layer that no table moves. */
    public void reset() {
        blocks = new Block[1];
        columns = new Object[1][];
        recount(-count);
    }

    public long bytes() {
        long bytes = 0;
        for (Block block : blocks) {
            bytes += block == null ? 0 : block.bytes();
        }
        return bytes;
    }
}
