package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.game.path.TileMap;
import dev.throng.game.path.TilePath;
import dev.throng.game.path.TileSearch;
import java.util.function.Function;

/** Solves a level's problems, and counts the tiles of the paths. Shortest paths that differ have as many. */
final class ThrongPaths implements Trial {
    private final Level level;
    private final TileSearch search;
    private final TilePath path = new TilePath();

    ThrongPaths(Level level, Function<TileMap, TileSearch> searches) {
        this.level = level;
        search = searches.apply(level.map);
    }

    @Override
    public long run() {
        TileMap map = level.map;
        long tiles = 0;
        for (int i = 0; i < level.ends.length; i += 2) {
            int start = level.ends[i];
            int goal = level.ends[i + 1];
            search.find(map.x(start), map.y(start), map.x(goal), map.y(goal), path);
            tiles += path.size();
        }
        return tiles;
    }
}
