package dev.throng.anthill;

import dev.throng.game.path.TileMap;
import dev.throng.world.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a world's {@link Colony} was planned from. The way home follows from these and is not in the world, so it can go
 * on only under a colony with the same origin.
 *
 * @param width the level's, in tiles
 * @param runs its tiles row by row, as pairs of a count and the cost of that many
 */
@Singleton
public record Origin(int width, List<Integer> runs, int ants, long seed) {
    /** Returns the origin of a colony with these arguments. */
    public static Origin of(TileMap map, int ants, long seed) {
        List<Integer> runs = new ArrayList<>();
        for (int y = 0; y < map.height(); y++) {
            for (int x = 0, start = 0; x < map.width(); x++) {
                if (x + 1 == map.width() || map.cost(x + 1, y) != map.cost(x, y)) {
                    runs.add(x + 1 - start);
                    runs.add(map.cost(x, y));
                    start = x + 1;
                }
            }
        }
        return new Origin(map.width(), List.copyOf(runs), ants, seed);
    }

    /**
     * Makes the level again.
     *
     * @throws IllegalArgumentException if the runs do not describe one
     */
    public TileMap map() {
        long tiles = IntStream.range(0, runs.size() / 2)
                .mapToLong(run -> runs.get(2 * run))
                .sum();
        TileMap map = new TileMap(width, (int) Math.min(Integer.MAX_VALUE, tiles / Math.max(1, width)));
        for (int at = 0, tile = 0; at + 1 < runs.size(); tile += runs.get(at), at += 2) {
            map.fill(tile % width, tile / width, runs.get(at), 1, runs.get(at + 1));
        }
        return map;
    }
}
