package dev.throng.game.grid;

import dev.throng.world.Within;
import dev.throng.world.runtime.FieldList;
import java.util.Objects;

/** Square cells over a rectangle, numbered row by row from its least corner. A cell stands for the point at its centre. */
public record CellGrid(
        @Within(min = -Double.MAX_VALUE, max = Double.MAX_VALUE)
        double minX,

        @Within(min = -Double.MAX_VALUE, max = Double.MAX_VALUE)
        double minY,

        @Within(min = Double.MIN_VALUE, max = Double.MAX_VALUE)
        double cellSize,

        @Within(min = 1, max = CellGrid.MAX_CELLS) int columns,
        @Within(min = 1, max = CellGrid.MAX_CELLS) int rows) {
    /** Refuses a grid that is not finite, or has no cells or too many. */
    public CellGrid {
        if (!isValid(minX, minY, cellSize, columns, rows)) {
            throw new IllegalArgumentException(
                    "There cannot be " + describe(minX, minY, cellSize, columns, rows) + ".");
        }
    }

    /** The most cells in a grid. */
    public static final int MAX_CELLS = FieldList.MAX_SIZE;

    /** Returns the grid with cells of this size that covers a rectangle. */
    public static CellGrid covering(double minX, double minY, double maxX, double maxY, double cellSize) {
        int columns = (int) Math.ceil((maxX - minX) / cellSize);
        int rows = (int) Math.ceil((maxY - minY) / cellSize);
        if (!isValid(minX, minY, cellSize, columns, rows)) {
            throw new IllegalArgumentException("Cells of size " + cellSize + " cannot cover (" + minX + ", " + minY
                    + ") to (" + maxX + ", " + maxY + "). " + REMEDY + ".");
        }
        return new CellGrid(minX, minY, cellSize, columns, rows);
    }

    private static final String REMEDY =
            "Give a finite corner, a cell size above 0, and from 1 to " + MAX_CELLS + " cells";

    static String describe(double minX, double minY, double cellSize, int columns, int rows) {
        return "a grid of " + columns + " by " + rows + " cells of size " + cellSize + " from (" + minX + ", " + minY
                + "). " + REMEDY;
    }

    static boolean isValid(double minX, double minY, double cellSize, int columns, int rows) {
        return Double.isFinite(minX + minY + cellSize)
                && cellSize > 0
                && columns > 0
                && rows > 0
                && (long) columns * rows <= MAX_CELLS;
    }

    /** Returns the number of cells. */
    public int cellCount() {
        return columns * rows;
    }

    /** Returns the cell that holds a point, or -1 outside the grid. */
    public int cellAt(double x, double y) {
        return cellAt((x - minX) / cellSize, (y - minY) / cellSize, columns, rows);
    }

    static int cellAt(double column, double row, int columns, int rows) {
        return column >= 0 && column < columns && row >= 0 && row < rows ? ((int) row) * columns + (int) column : -1;
    }

    /** Returns the x of a cell's centre. */
    public double centreX(int cell) {
        return minX + (Objects.checkIndex(cell, cellCount()) % columns + 0.5) * cellSize;
    }

    /** Returns the y of a cell's centre. */
    public double centreY(int cell) {
        int row = Objects.checkIndex(cell, cellCount()) / columns;
        return minY + (row + 0.5) * cellSize;
    }
}
