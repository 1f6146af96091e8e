package dev.throng.collections;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A flat 2D grid of objects.
 *
 * @param <T> the type of the values, which may be nullable
 */
public final class ObjectGrid<T extends @Nullable Object> extends Grid {
    private final T[] cells;

    /** Makes a grid whose cells all refer to one value. */
    @SuppressWarnings("unchecked") // The array never leaves this class.
    public ObjectGrid(int width, int height, T initial) {
        super(width, height);
        cells = (T[]) new Object[cellCount()];
        fill(initial);
    }

    /** Returns the value of a cell, which must be in the grid. */
    public T get(int x, int y) {
        return cells[index(x, y)];
    }

    /** Returns the value of a cell, or {@code outside} if it is not in the grid. */
    public T getOr(int x, int y, T outside) {
        return contains(x, y) ? get(x, y) : outside;
    }

    /** Replaces the value of a cell, which must be in the grid. */
    public void set(int x, int y, T value) {
        cells[index(x, y)] = value;
    }

    /** Returns the value at a flat index. */
    public T getAt(int index) {
        return cells[index];
    }

    /** Replaces the value at a flat index. */
    public void setAt(int index, T value) {
        cells[index] = value;
    }

    /** Gives every cell the value. */
    public void fill(T value) {
        Arrays.fill(cells, value);
    }

    /** Gives the value to a rectangle within the grid, whose first cell is (x, y). */
    public void fill(int x, int y, int columns, int rows, T value) {
        checkRectangle(x, y, columns, rows);
        for (int row = y; row < y + rows; row++) {
            Arrays.fill(cells, row * width() + x, row * width() + x + columns, value);
        }
    }

    /** Copies a row to the start of an array. */
    public void getRow(int y, T[] out) {
        System.arraycopy(cells, rowStart(y, out.length), out, 0, width());
    }

    /** Replaces a row with the start of an array. */
    public void setRow(int y, T[] values) {
        System.arraycopy(values, 0, cells, rowStart(y, values.length), width());
    }

    /** Replaces the values with those of a grid of the same shape. */
    public void copyFrom(ObjectGrid<? extends T> other) {
        checkSameShape(other);
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
    }
}
