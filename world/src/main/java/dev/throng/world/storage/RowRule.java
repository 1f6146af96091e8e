package dev.throng.world.storage;

import dev.throng.world.table.Shape;
import dev.throng.world.table.Table;

/**
 * Finds an entity's row in one component's blocks, and gives and takes rows. A new kind of storage outside tables needs no new
 * rule, only a subclass of {@link KeyedRows}.
 */
public interface RowRule {
    /** Says whether a table's block has that table's rows, so that whole stretches can be compared or handed out. */
    boolean isAligned();

    /** Returns the id of the block that would hold the values of a table's entities. */
    int blockOf(Table table);

    /** Returns an entity's row in its block, or -1 if it lacks the component. */
    int rowOf(Table table, int row);

    /** Returns one more than the highest row of a block that can be in use. */
    int extent(int block);

    /** Returns the index of the entity that has a row below the extent, or -1 if none does. */
    int holder(int block, int row);

    int count();

    /** Returns the shape that an entity takes on when it gains or loses the component. */
    Shape toggled(Shape shape);

    /** Returns the row for the value of an entity that was just put in a table of the right shape. */
    int claim(Table table, int row);

    /** Gives a live entity a row that holds leftovers, and returns its cell; or returns -1 if it has one. */
    long add(long entity, long place);

    /** Takes away a live entity's row, and says whether it had one. */
    boolean remove(long entity, long place);
}
