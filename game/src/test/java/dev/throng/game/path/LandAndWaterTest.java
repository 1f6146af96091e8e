package dev.throng.game.path;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.throng.collections.Neighbours;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class LandAndWaterTest {
    private static final int SIDE = 12;

    @Test
    void everySearchAgreesWithTheRulesOfTheFormat() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            String kinds = seed % 2 == 0 ? "WWWWWWWWWWW.ST@" : "....GGSSSSWWWTO";
            StringBuilder tiles = new StringBuilder();
            random.ints(SIDE * SIDE, 0, kinds.length()).forEach(i -> tiles.append(kinds.charAt(i)));
            String file =
                    "type octile\nheight 12\nwidth 12\nmap\n" + tiles.toString().replaceAll(".{12}", "$0\n");
            LandAndWater level = MapFile.readWithWater(new ByteArrayInputStream(file.getBytes(UTF_8)), "lake.map");
            int x = random.nextInt(SIDE);
            int y = random.nextInt(SIDE);
            check(level.at(x, y), x, y, lengthsFrom(tiles.toString().replaceAll("[GS]", "."), y * SIDE + x));
        }
    }

    private static void check(TileMap map, int x, int y, double[] lengths) {
        FlowField field = new FlowField(map, Neighbours.EIGHT);
        field.compute(x, y);
        Regions regions = new Regions(map);
        List<TileSearch> searches = List.of(new AStar(map, Neighbours.EIGHT), new JumpPointSearch(map));
        TilePath path = new TilePath();
        for (int cell = 0; cell < lengths.length; cell++) {
            for (TileSearch search : searches) {
                assertEquals(Double.isFinite(lengths[cell]), search.find(x, y, map.x(cell), map.y(cell), path));
                assertEquals(lengths[cell], path.cost(), 1e-9);
            }
            assertEquals(lengths[cell], field.cost(map.x(cell), map.y(cell)), 1e-9);
            assertEquals(Double.isFinite(lengths[cell]), regions.connected(x, y, map.x(cell), map.y(cell)));
        }
    }

    /** Relaxes every step whose two ends, and the tiles beside it, are of the start's kind. */
    private static double[] lengthsFrom(String tiles, int start) {
        double[] lengths = new double[tiles.length()];
        Arrays.fill(lengths, Double.POSITIVE_INFINITY);
        char kind = tiles.charAt(start);
        lengths[start] = kind == '.' || kind == 'W' ? 0 : Double.POSITIVE_INFINITY;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int pair = 0; pair < lengths.length * lengths.length; pair++) {
                int from = pair / lengths.length;
                int to = pair % lengths.length;
                int dx = to % SIDE - from % SIDE;
                int dy = to / SIDE - from / SIDE;
                double length = lengths[from] + Math.sqrt(dx * dx + dy * dy);
                if (dx * dx + dy * dy <= 2
                        && length < lengths[to]
                        && tiles.charAt(to) == kind
                        && tiles.charAt(from + dx) == kind
                        && tiles.charAt(to - dx) == kind) {
                    lengths[to] = length;
                    changed = true;
                }
            }
        }
        return lengths;
    }
}
