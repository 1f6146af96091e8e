package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.throng.collections.Neighbours;
import dev.throng.game.path.ScenarioFile.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TileSearchTest {
    private final TilePath path = new TilePath();

    @ParameterizedTest
    @CsvSource({"EIGHT,1,1", "EIGHT,7,7", "EIGHT,1,3", "EIGHT,1,255", "EIGHT,200,255", "FOUR,1,1", "FOUR,2,255"})
    void aStarFindsWhatDijkstraFinds(Neighbours neighbours, int lowest, int highest) {
        compareWithDijkstra(map -> new AStar(map, neighbours), neighbours, lowest, highest);
    }

    @ParameterizedTest
    @CsvSource({"1", "3", "255"})
    void jumpPointSearchFindsWhatDijkstraFinds(int cost) {
        compareWithDijkstra(JumpPointSearch::new, Neighbours.EIGHT, cost, cost);
    }

    @ParameterizedTest
    @CsvSource({"arena.map,160", "lak304d.map,773"})
    void bothMatchThePublishedLengths(String name, int count) throws IOException {
        Path maps = Path.of(System.getProperty("throng.maps", "../../shared/maps"));
        assumeTrue(Files.isDirectory(maps), "The benchmark levels are not here.");
        TileMap map = MapFile.read(maps.resolve(name));
        List<Problem> problems = ScenarioFile.read(maps.resolve(name + ".scen"), map);
        assertThat(problems).hasSize(count);
        for (TileSearch search : both(map)) {
            for (Problem problem : problems) {
                search.find(problem.startX(), problem.startY(), problem.goalX(), problem.goalY(), path);
                assertEquals(problem.length(), path.cost(), 0.001, problem::toString);
                assertEquals(path.cost(), walk(map, Neighbours.EIGHT), 1e-6);
            }
        }
    }

    @Test
    void aPathDoesNotDependOnEarlierSearches() {
        TileMap map = Caves.generate(60, 60, 1);
        SplittableRandom random = new SplittableRandom(1);
        List<TileSearch> used = both(map);
        for (int i = 0; i < 400; i++) {
            int[] ends = random.ints(4, 0, 60).toArray();
            used.get(i % 2).find(ends[0], ends[1], ends[2], ends[3], path);
            TilePath fresh = new TilePath();
            both(map).get(i % 2).find(ends[0], ends[1], ends[2], ends[3], fresh);
            assertThat(path).hasToString(fresh.toString());
        }
    }

    @Test
    void anOpenPlainCostsNoMoreWorkThanThePathIsLong() {
        for (TileSearch search : both(new TileMap(500, 500))) {
            search.find(3, 5, 480, 250, path);
            assertThat(search.expanded()).isBetween(1, path.size());
        }
    }

    @Test
    void nearlyEqualCostsDoNotMultiplyTheWork() {
        TileMap map = new TileMap(300, 300);
        SplittableRandom random = new SplittableRandom(1);
        for (int cell = 0; cell < map.cellCount(); cell++) {
            map.set(map.x(cell), map.y(cell), random.nextInt(50) == 0 ? 255 : 254);
        }
        map.fill(298, 0, 1, 300, TileMap.WALL);
        AStar search = new AStar(map, Neighbours.EIGHT);
        assertThat(search.find(0, 0, 299, 150, path)).isFalse();
        assertThat(search.expanded()).isLessThan(map.openCount() * 11 / 10);
    }

    @Test
    void aLongDearMazeIsMeasuredExactly() {
        TileMap map = new TileMap(TileMap.MAX_SIDE, 101);
        map.fill(0, 0, map.width(), 101, TileMap.MAX_COST);
        for (int y = 1; y < 101; y += 2) {
            map.fill(y % 4 == 1 ? 0 : 1, y, map.width() - 1, 1, TileMap.WALL);
        }
        for (TileSearch search : both(map)) {
            search.find(0, 0, map.width() - 1, 100, path);
            assertThat(path.size()).isEqualTo(map.openCount());
            assertThat(path.cost()).isEqualTo(255.0 * (map.openCount() - 1));
        }
    }

    @Test
    void aGapBetweenTwoCornersIsShut() {
        TileMap map = new TileMap(2, 2);
        map.set(1, 0, TileMap.WALL);
        map.set(0, 1, TileMap.WALL);
        for (TileSearch search : both(map)) {
            assertThat(search.find(0, 0, 0, 0, path)).isTrue();
            assertThat(path).hasToString("(0, 0)");
            assertThat(search.find(0, 0, 1, 1, path)).isFalse();
            assertThat(path).hasToString("unreachable");
        }
    }

    @Test
    void misuseIsNamedAndLeavesThePathAlone() {
        TileMap map = new TileMap(4, 3);
        JumpPointSearch search = new JumpPointSearch(map);
        search.find(0, 0, 1, 0, path);
        assertThatThrownBy(() -> search.find(0, 0, 4, 0, path)).hasMessageContaining("(4, 0) is outside the 4 x 3");
        map.set(2, 2, 9);
        assertThatThrownBy(() -> search.find(0, 0, 3, 0, path)).hasMessageContaining("from 1 to 9. Use AStar");
        assertThat(path).hasToString("(0, 0) (1, 0)");
        map.set(2, 2, 1);
        assertThat(search.find(0, 0, 3, 0, path)).isTrue();
    }

    private static List<TileSearch> both(TileMap map) {
        return List.of(new AStar(map, Neighbours.EIGHT), new JumpPointSearch(map));
    }

    private void compareWithDijkstra(
            Function<TileMap, TileSearch> make, Neighbours neighbours, int lowest, int highest) {
        for (int seed = 0; seed < 120; seed++) {
            SplittableRandom random = new SplittableRandom(seed * 1000L + lowest + highest);
            TileMap map = Levels.random(random, lowest, highest);
            TileSearch search = make.apply(map);
            for (int round = 0; round < 3; round++) {
                int goal = random.nextInt(map.cellCount());
                double[] expected = Levels.dijkstra(map, neighbours, goal);
                for (int i = 0; i < 25; i++) {
                    int start = random.nextInt(map.cellCount());
                    boolean found = search.find(map.x(start), map.y(start), map.x(goal), map.y(goal), path);
                    assertEquals(expected[start], path.cost(), 1e-6, "seed " + seed);
                    assertEquals(Double.isFinite(expected[start]), found);
                    assertEquals(found, path.found());
                    if (found) {
                        assertEquals(start, map.index(path.x(0), path.y(0)));
                        assertEquals(goal, map.index(path.x(path.size() - 1), path.y(path.size() - 1)));
                        assertEquals(expected[start], walk(map, neighbours), 1e-6, "seed " + seed);
                    }
                }
                Levels.toggleSomeWalls(map, random, highest);
            }
        }
    }

    private double walk(TileMap map, Neighbours neighbours) {
        double cost = 0;
        for (int i = 1; i < path.size(); i++) {
            int x = path.x(i - 1);
            int y = path.y(i - 1);
            cost += Levels.stepCost(map, neighbours, x, y, path.x(i) - x, path.y(i) - y);
        }
        return cost;
    }
}
