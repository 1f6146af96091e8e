package dev.throng.game.grid;

import dev.throng.game.agent.Agents;
import dev.throng.spatial.Filter;
import dev.throng.spatial.Hits;
import dev.throng.world.ComponentType;
import dev.throng.world.Space;

/** Walks the cells of a grid whose centres lie in a circle. */
final class CircleCells {
    // The cell that the walk is at.
    int cell;
    double cellX;
    double cellY;

    private double minX;
    private double minY;
    private double cellSize;
    private int columns;
    private int rows;

    private double x;
    private double y;
    private double radiusSquared;
    private double squared;
    private int firstColumn;
    private int lastColumn;
    private int lastRow;
    private int column;
    private int row;

    /** Takes on the grid of an entity's component, and returns its number of cells. */
    int aim(long entity, ComponentType<?> type, double minX, double minY, double cellSize, int columns, int rows) {
        if (!CellGrid.isValid(minX, minY, cellSize, columns, rows)) {
            throw Agents.refusal(entity, type, CellGrid.describe(minX, minY, cellSize, columns, rows));
        }
        this.minX = minX;
        this.minY = minY;
        this.cellSize = cellSize;
        this.columns = columns;
        this.rows = rows;
        return columns * rows;
    }

    /** Finds the circles of a space that touch the grid. */
    void findCircles(Space space, Filter filter, Hits hits) {
        space.box(minX, minY, minX + columns * cellSize, minY + rows * cellSize, filter, hits);
    }

    void start(double x, double y, double radius) {
        this.x = x;
        this.y = y;
        radiusSquared = radius * radius;
        firstColumn = clamp(x - radius - minX, columns);
        lastColumn = clamp(x + radius - minX, columns);
        lastRow = clamp(y + radius - minY, rows);
        row = clamp(y - radius - minY, rows);
        column = firstColumn - 1;
    }

    private int clamp(double offset, int count) {
        return Math.max(0, Math.min(count - 1, (int) (offset / cellSize)));
    }

    /** Moves to the next cell, and says whether there is one. */
    boolean next() {
        do {
            if (++column > lastColumn) {
                column = firstColumn;
                if (++row > lastRow) {
                    return false;
                }
            }
            cellX = minX + (column + 0.5) * cellSize;
            cellY = minY + (row + 0.5) * cellSize;
            squared = (cellX - x) * (cellX - x) + (cellY - y) * (cellY - y);
        } while (squared > radiusSquared);
        cell = row * columns + column;
        return true;
    }

    /** Returns how far the cell's centre is from the circle's. */
    double distance() {
        return Math.sqrt(squared);
    }
}
