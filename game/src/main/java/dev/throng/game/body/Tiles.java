package dev.throng.game.body;

import dev.throng.game.path.TileMap;

/** A map whose corner lies at the origin of a realm. */
public record Tiles(TileMap map, double tileSize, int realm) {
    public Tiles {
        if (!(tileSize > 0) || Double.isInfinite(tileSize)) {
            throw new IllegalArgumentException(
                    "A tile's size must be finite and above 0, and cannot be " + tileSize + ".");
        }
    }
}
