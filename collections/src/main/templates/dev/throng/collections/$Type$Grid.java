package dev.throng.collections;

import java.util.Arrays;

/** A flat 2D grid of {@code $type$} values. */
public final class $Type$Grid extends Grid {
    private final $type$[] cells;

    /** Makes a grid of zeros. */
    public $Type$Grid(int width, int height) {
        super(width, height);
        cells = new $type$[cellCount()];
    }

    /** Returns the value of a cell, which must be in the grid. */
    public $type$ get(int x, int y) {
        return cells[index(x, y)];
    }

    /** Returns the value of a cell, or {@code outside} if it is not in the grid. */
    public $type$ getOr(int x, int y, $type$ outside) {
        return contains(x, y) ? cells[y * width() + x] : outside;
    }

    /** Replaces the value of a cell, which must be in the grid. */
    public void set(int x, int y, $type$ value) {
        cells[index(x, y)] = value;
    }

    /** Returns the value at a flat index. */
    public $type$ getAt(int index) {
        return cells[index];
    }

    /** Replaces the value at a flat index. */
    public void setAt(int index, $type$ value) {
        cells[index] = value;
    }

    /** Gives every cell the value. */
    public void fill($type$ value) {
        Arrays.fill(cells, value);
    }

    /** Gives the value to a rectangle within the grid, whose first cell is (x, y). */
    public void fill(int x, int y, int columns, int rows, $type$ value) {
        checkRectangle(x, y, columns, rows);
        for (int row = y; row < y + rows; row++) {
            Arrays.fill(cells, row * width() + x, row * width() + x + columns, value);
        }
    }

    /** Copies a row to the start of an array. */
    public void getRow(int y, $type$[] out) {
        System.arraycopy(cells, rowStart(y, out.length), out, 0, width());
    }

    /** Replaces a row with the start of an array. */
    public void setRow(int y, $type$[] values) {
        System.arraycopy(values, 0, cells, rowStart(y, values.length), width());
    }

    /** Replaces the values with those of a grid of the same shape. */
    public void copyFrom($Type$Grid other) {
        checkSameShape(other);
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
    }

    /** Returns the grid's own array, by flat index, for loops over many cells. Writing to it changes the grid. */
    public $type$[] array() {
        return cells;
    }
}
