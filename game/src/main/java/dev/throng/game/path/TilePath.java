package dev.throng.game.path;

import dev.throng.collections.IntList;
import java.util.Objects;
import java.util.StringJoiner;

/** The result of a {@link TileSearch}: every tile from the start to the goal, both included. Reuse it. */
public final class TilePath {
    private final IntList tilesFromGoal = new IntList();
    private double cost = Double.POSITIVE_INFINITY;

    /** Makes a result that holds no path. */
    public TilePath() {}

    /** Says whether the goal could be reached. */
    public boolean found() {
        return !tilesFromGoal.isEmpty();
    }

    /** Returns the sum of the steps' costs, which is the length where tiles cost 1, or infinity if none was found. */
    public double cost() {
        return cost;
    }

    /** Returns the number of tiles, which is 0 if no path was found. */
    public int size() {
        return tilesFromGoal.size();
    }

    /** Returns the column of a tile of the path. The start is tile 0. */
    public int x(int index) {
        return Tile.x(tile(index));
    }

    /** Returns the row of a tile of the path. The start is tile 0. */
    public int y(int index) {
        return Tile.y(tile(index));
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ").setEmptyValue("unreachable");
        for (int i = 0; i < size(); i++) {
            text.add("(" + x(i) + ", " + y(i) + ")");
        }
        return text.toString();
    }

    void reset(double cost) {
        this.cost = cost;
        tilesFromGoal.clear();
    }

    void prepend(int x, int y) {
        tilesFromGoal.add(Tile.of(x, y));
    }

    private int tile(int index) {
        return tilesFromGoal.get(size() - 1 - Objects.checkIndex(index, size()));
    }
}
