package dev.throng.anthill;

import dev.throng.collections.IntList;
import dev.throng.collections.Neighbours;
import dev.throng.game.path.FlowField;
import dev.throng.game.path.Regions;
import dev.throng.game.path.TileMap;
import dev.throng.world.RandomStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The walls, the nests' sites and the way home. It follows from a map and a seed, and never changes. */
final class Terrain {
    /** How far from a nest ants will search, by the shortest way. */
    static final int RANGE = 72;

    private static final int FARTHEST_FOOD = 56;
    private static final int TILES_A_NEST = 4000;
    private static final int MOST_NESTS = 64;
    private static final int CANDIDATES = 24;
    private static final int ELBOW_ROOM = 4;

    final TileMap map;
    final FlowField home;
    final List<Territory> territories;

    Terrain(TileMap map, long seed) {
        if (map.openCount() == 0) {
            throw new IllegalArgumentException("The map is all wall. Ants need at least one open tile.");
        }
        this.map = map;
        // Nests are all in the largest region and food is placed by the way to them, so all of it can be reached.
        Regions regions = new Regions(map);
        IntList ground = new IntList();
        regions.cells(regions.largest(), ground);
        RandomStream random = new RandomStream(seed);
        IntList nests = new IntList();
        while (nests.size() < Math.min(MOST_NESTS, 1 + ground.size() / TILES_A_NEST)) {
            nests.add(pickNest(ground, nests, random));
        }
        home = new FlowField(map, Neighbours.EIGHT);
        home.compute(nests);
        territories = divide(ground);
    }

    /** Of a few random tiles, picks one that is in the open and far from the other nests. */
    private int pickNest(IntList ground, IntList nests, RandomStream random) {
        int best = 0;
        double bestScore = -1;
        for (int i = 0; i < CANDIDATES; i++) {
            int tile = ground.get(random.nextInt(ground.size()));
            double gap = TileMap.MAX_SIDE;
            for (int nest = 0; nest < nests.size(); nest++) {
                float dx = x(tile) - x(nests.get(nest));
                float dy = y(tile) - y(nests.get(nest));
                gap = Math.min(gap, Math.sqrt(dx * dx + dy * dy));
            }
            double score = gap * room(tile) * room(tile);
            if (score > bestScore) {
                best = tile;
                bestScore = score;
            }
        }
        return best;
    }

    /** Counts the open tiles around one. */
    private int room(int tile) {
        int open = 0;
        for (int dy = -ELBOW_ROOM; dy <= ELBOW_ROOM; dy++) {
            for (int dx = -ELBOW_ROOM; dx <= ELBOW_ROOM; dx++) {
                open += isOpen(x(tile) + dx, y(tile) + dy) ? 1 : 0;
            }
        }
        return open;
    }

    private List<Territory> divide(IntList ground) {
        Map<Integer, IntList> tilesByNest = new TreeMap<>();
        for (int i = 0; i < ground.size(); i++) {
            int tile = ground.get(i);
            if (distanceHome(x(tile), y(tile)) <= FARTHEST_FOOD) {
                tilesByNest.computeIfAbsent(nestOf(tile), nest -> new IntList()).add(tile);
            }
        }
        return tilesByNest.entrySet().stream()
                .map(each -> new Territory(each.getKey(), each.getValue(), tile -> distanceHome(x(tile), y(tile))))
                .toList();
    }

    /** Returns the tile at which the way home from this one ends. */
    private int nestOf(int tile) {
        int x = map.x(tile);
        int y = map.y(tile);
        return home.cost(x, y) == 0 ? tile : nestOf(map.index(x + home.stepX(x, y), y + home.stepY(x, y)));
    }

    /** Returns the x of a tile's centre. */
    float x(int tile) {
        return map.x(tile) + 0.5f;
    }

    /** Returns the y of a tile's centre. */
    float y(int tile) {
        return map.y(tile) + 0.5f;
    }

    boolean isOpen(float x, float y) {
        // A cast rounds towards zero, and would let -0.5 pass for tile 0.
        return x >= 0 && y >= 0 && map.isOpen((int) x, (int) y);
    }

    /** Returns the length of the shortest way to a nest. */
    double distanceHome(float x, float y) {
        return home.cost((int) x, (int) y);
    }
}
