package dev.throng.collections;

import java.util.Objects;

/**
 * What every flat 2D grid has, whatever its values: a shape. Cells are stored row by row, and the cell at (x, y) has the
 * flat index {@code y * width + x}. Make a {@link ByteGrid}, {@link IntGrid}, {@link LongGrid}, {@link FloatGrid},
 * {@link DoubleGrid} or {@link ObjectGrid}.
 */
public abstract class Grid {
    private final int width;
    private final int height;

    /** Makes a shape of at least one cell each way. */
    protected Grid(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > Capacity.MAX) {
            throw new IllegalArgumentException("A grid needs at least 1 cell each way and at most " + Capacity.MAX
                    + " in all, but is " + width + " x " + height + ".");
        }
        this.width = width;
        this.height = height;
    }

    /** Returns the number of columns. */
    public final int width() {
        return width;
    }

    /** Returns the number of rows. */
    public final int height() {
        return height;
    }

    /** Returns the number of cells. */
    public final int cellCount() {
        return width * height;
    }

    /** Says whether (x, y) is a cell of the grid. */
    public final boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Returns the flat index of a cell, which must be in the grid. */
    public final int index(int x, int y) {
        if (!contains(x, y)) {
            throw outside(x, y);
        }
        return y * width + x;
    }

    /** Returns the column of a flat index. */
    public final int x(int index) {
        return Objects.checkIndex(index, cellCount()) % width;
    }

    /** Returns the row of a flat index. */
    public final int y(int index) {
        return Objects.checkIndex(index, cellCount()) / width;
    }

    /** Replaces the list's values with the flat indexes of a cell's neighbours inside the grid, lowest first. */
    public final void neighbours(int x, int y, Neighbours which, IntList out) {
        int centre = index(x, y);
        out.clear();
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                int axes = Math.abs(dx) + Math.abs(dy);
                if ((axes == 1 || (axes == 2 && which == Neighbours.EIGHT)) && contains(x + dx, y + dy)) {
                    out.add(centre + dy * width + dx);
                }
            }
        }
    }

    /** Throws unless a rectangle, whose first cell is (x, y), lies within the grid. */
    protected final void checkRectangle(int x, int y, int columns, int rows) {
        if ((x | y | columns | rows) < 0 || columns > width - x || rows > height - y) {
            throw new IndexOutOfBoundsException("The rectangle of " + columns + " x " + rows + " cells at (" + x + ", "
                    + y + ") is not within the " + width + " x " + height + " grid.");
        }
    }

    final void checkSameShape(Grid other) {
        if (other.width != width || other.height != height) {
            throw new IllegalArgumentException("Cannot copy a " + other.width + " x " + other.height + " grid into a "
                    + width + " x " + height + " one.");
        }
    }

    /** Returns the flat index at which a row starts, once it is known to fit an array of this length. */
    final int rowStart(int y, int arrayLength) {
        if (arrayLength < width) {
            throw new IllegalArgumentException(
                    "A row has " + width + " cells, but the array has only " + arrayLength + ".");
        }
        return index(0, y);
    }

    private IndexOutOfBoundsException outside(int x, int y) {
        return new IndexOutOfBoundsException("The cell (" + x + ", " + y + ") is outside the " + width + " x " + height
                + " grid. Check contains(x, y) first.");
    }
}
