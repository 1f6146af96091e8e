package dev.throng.benchmarks.toolkit;

import dev.throng.game.path.Caves;
import dev.throng.game.path.TileMap;
import java.util.Random;

/** A map and its problems, each a start and then a goal, as flat indexes. */
final class Level {
    final TileMap map;
    final int[] ends;

    Level(TileMap map, int[] ends) {
        this.map = map;
        this.ends = ends;
    }

    /** A cave of 200 x 200 tiles, with problems between random open ones. */
    static Level cave(int problems) {
        TileMap map = Caves.generate(200, 200, 1);
        int[] ends = new Random(2)
                .ints(0, map.cellCount())
                .filter(cell -> map.isOpen(map.x(cell), map.y(cell)))
                .limit(2L * problems)
                .toArray();
        return new Level(map, ends);
    }
}
