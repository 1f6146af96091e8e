package dev.throng.game.path;

/** A tile's coordinates in one non-negative int, from which they come back without a division. */
final class Tile {
    private Tile() {}

    static int of(int x, int y) {
        return (y << 16) | x;
    }

    static int x(int tile) {
        return tile & 0xFFFF;
    }

    static int y(int tile) {
        return tile >>> 16;
    }
}
