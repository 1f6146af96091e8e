package dev.throng.game.path;

/**
 * The two parts of a {@link MapFile}. No step leads from one to the other, and a diagonal step cuts the corner of neither,
 * so each is a map of its own in which the other is wall.
 *
 * @param land the ground and the swamps, for those who walk
 * @param water the water, for those who swim or sail
 */
public record LandAndWater(TileMap land, TileMap water) {
    /** Returns the map on which a path from this tile runs: the water's for a tile of water, and otherwise the land's. */
    public TileMap at(int x, int y) {
        return water.isOpen(x, y) ? water : land;
    }
}
