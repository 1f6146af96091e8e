package dev.throng.world;

import dev.throng.collections.CheckReturnValue;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.collections.Neighbours;
import dev.throng.spatial.Wrapping;

/**
 * Which entities are in which cell of a grid, in one realm. A cell is a number, {@code x + width * (y + height * z)}, and holds
 * any number of entities.
 *
 * <p>It keeps itself current. A system sees it as it was when the system started, with the moves that the system has since made
 * through a {@link Writer}, in the realm of the entity being visited. Between ticks it shows every write so far. Each answer
 * follows from where the members are, never from how they got there, and each random pick takes one number from its stream. The
 * methods that take a list replace its content, and return it.
 *
 * <p>The cells <em>around</em> a cell are those that at most {@code radius} steps to a neighbour reach, each once, without the
 * cell itself. In 3D, {@link Neighbours#FOUR} stands for the 6 that share a face, and {@link Neighbours#EIGHT} for all 26.
 */
public interface GridSpace {
    /** Stands for no cell. */
    int NONE = -1;

    /** A grid through which entities are also moved. A system that takes one is never split over workers. */
    interface Writer extends GridSpace {
        /** Sets an entity's coordinates to those of a cell. Each of the caller's grids on those fields shows it at once. */
        void move(long entity, int cell);
    }

    /** Returns what it was made from. */
    GridSpec spec();

    /** Returns the number of cells along x. */
    int width();

    /** Returns the number of cells along y. */
    int height();

    /** Returns the number of cells along z, which is 1 in 2D. */
    int depth();

    /** Returns the sizes at which its edges join, for offsets and distances between coordinates. */
    Wrapping wrapping();

    /** Returns the number of cells. */
    int cells();

    /** Returns the cell at these coordinates of a 2D grid, or {@link #NONE} beyond an edge that does not wrap. */
    int cell(int x, int y);

    /** Returns the cell at these coordinates, or {@link #NONE} beyond an edge that does not wrap. */
    int cell(int x, int y, int z);

    /** Returns a cell's x. */
    int x(int cell);

    /** Returns a cell's y. */
    int y(int cell);

    /** Returns a cell's z. */
    int z(int cell);

    /** Collects the cells around a cell, row by row. */
    IntList neighbours(int cell, Neighbours kind, int radius, IntList into);

    /** Returns one of the cells next to a cell, each as likely, or {@link #NONE} if the grid has no other cell. */
    int randomNeighbour(int cell, Neighbours kind, RandomStream random);

    /** Returns the number of members. */
    int size();

    /** Returns the cell of a member, or {@link #NONE} for any other entity. */
    int cellOf(long entity);

    /** Says whether a cell has no member. */
    boolean isEmpty(int cell);

    /** Returns the number of members in a cell. */
    int count(int cell);

    /** Returns the member of a cell that has the lowest index, or {@link Entity#NONE}. */
    long first(int cell);

    /** Returns one of a cell's members, each as likely, or {@link Entity#NONE}. */
    long randomEntity(int cell, RandomStream random);

    /** Collects the members of a cell, by entity index. */
    LongList entities(int cell, LongList into);

    /** Collects the members of the cells around a cell, in the order of {@link #neighbours} and then by entity index. */
    LongList entitiesAround(int cell, Neighbours kind, int radius, LongList into);

    /** Counts the members of the cells around a cell. */
    int countAround(int cell, Neighbours kind, int radius);

    /** Returns the number of cells that have no member. */
    int emptyCells();

    /** Returns an empty cell, each as likely, or {@link #NONE} if there is none. It takes constant time, however few there are. */
    int randomEmpty(RandomStream random);

    /** Returns the view whose members are only those with this value in the field of {@link GridSpec#groupedBy}. */
    @CheckReturnValue
    GridSpace group(int value);

    /** As {@link #group(int)}, for a field that is an enum. */
    @CheckReturnValue
    @SuppressWarnings("EnumOrdinal")
    default GridSpace group(Enum<?> value) {
        return group(value.ordinal());
    }

    /** As {@link #group(int)}, for a field that is a boolean. */
    @CheckReturnValue
    default GridSpace group(boolean value) {
        return group(value ? 1 : 0);
    }

    /** Returns the realm that it is looking at. */
    int realm();

    /** Returns the view of another realm. */
    @CheckReturnValue
    GridSpace inRealm(int realm);
}
