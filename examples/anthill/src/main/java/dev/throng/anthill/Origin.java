package dev.throng.anthill;

import dev.throng.game.path.TileMap;
import dev.throng.world.Singleton;

/**
 * What a world's {@link Colony} was planned from. The walls and the way home follow from these and are not in the world,
 * so it can go on only under a colony with the same origin.
 *
 * @param map a digest of the level's size and tiles
 */
@Singleton
public record Origin(long map, int ants, long seed) {
    static Origin of(TileMap map, int ants, long seed) {
        long digest = map.width();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0; x < map.width(); x++) {
                digest = 1_000_003 * digest + map.cost(x, y);
            }
        }
        return new Origin(digest, ants, seed);
    }
}
