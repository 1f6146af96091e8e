package dev.throng.game.path;

/** The result of a {@link TileSearch}: every tile on the way. Where tiles cost 1, its cost is its length. */
public final class TilePath extends SearchResult {
    /** Makes a result that holds no path. */
    public TilePath() {}

    /** Returns the column of a tile of the path. The start is tile 0. */
    public int x(int index) {
        return Tile.x(place(index));
    }

    /** Returns the row of a tile of the path. The start is tile 0. */
    public int y(int index) {
        return Tile.y(place(index));
    }

    @Override
    String describe(int index) {
        return "(" + x(index) + ", " + y(index) + ")";
    }
}
