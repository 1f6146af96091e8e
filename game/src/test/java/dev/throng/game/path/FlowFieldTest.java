package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.throng.collections.IntList;
import dev.throng.collections.Neighbours;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowFieldTest {
    @ParameterizedTest
    @CsvSource({"EIGHT,1,1", "EIGHT,1,255", "EIGHT,3,5", "FOUR,1,9"})
    void everyStepLiesOnACheapestPathToAGoal(Neighbours neighbours, int lowest, int highest) {
        for (int seed = 0; seed < 80; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TileMap map = Levels.random(random, lowest, highest);
            int[] goals = random.ints(random.nextInt(4), 0, map.cellCount()).toArray();
            FlowField field = new FlowField(map, neighbours);
            field.compute(IntList.of(goals));
            check(field, map, neighbours, goals);
            assertThat(field.refresh()).isFalse();
            Levels.toggleSomeWalls(map, random, lowest);
            check(field, map, neighbours, goals);
            assertThat(field.refresh()).isTrue();
        }
    }

    @Test
    void threadsThatReadAfterAnEditAllSeeIt() {
        TileMap map = new TileMap(200, 200);
        FlowField field = new FlowField(map, Neighbours.FOUR);
        field.compute(0, 0);
        for (int cost = 2; cost < 12; cost++) {
            map.fill(0, 0, 200, 200, cost);
            double[] costs = IntStream.range(0, 200)
                    .parallel()
                    .mapToDouble(x -> field.cost(x, 199))
                    .toArray();
            for (int x = 0; x < costs.length; x++) {
                assertThat(costs[x]).isEqualTo((x + 199.0) * cost);
            }
        }
    }

    @Test
    void aGoalOutsideTheMapIsRefusedAndATileOutsideHasNoStep() {
        FlowField field = new FlowField(new TileMap(3, 3), Neighbours.EIGHT);
        field.compute(2, 0);
        assertThatThrownBy(() -> field.compute(IntList.of(0, 9))).hasMessageContaining("goal 9");
        assertThatThrownBy(() -> field.compute(0, -1)).hasMessageContaining("(0, -1)");
        assertThat(field.cost(0, 0)).isEqualTo(2);
        assertThat(field.reaches(3, 0)).isFalse();
        assertThat(field.directionX(3, 0)).isZero();
    }

    private static void check(FlowField field, TileMap map, Neighbours neighbours, int[] goals) {
        double[] expected = new double[map.cellCount()];
        Arrays.fill(expected, Double.POSITIVE_INFINITY);
        for (int goal : goals) {
            double[] costs = Levels.dijkstra(map, neighbours, goal);
            Arrays.setAll(expected, cell -> Math.min(expected[cell], costs[cell]));
        }
        for (int cell = 0; cell < expected.length; cell++) {
            int x = map.x(cell);
            int y = map.y(cell);
            int dx = field.stepX(x, y);
            int dy = field.stepY(x, y);
            assertEquals(expected[cell], field.cost(x, y), 1e-6);
            assertEquals(Double.isFinite(expected[cell]), field.reaches(x, y));
            if (expected[cell] == 0 || !field.reaches(x, y)) {
                assertEquals(0, dx | dy);
            } else {
                double rest = expected[map.index(x + dx, y + dy)];
                assertEquals(expected[cell], Levels.stepCost(map, neighbours, x, y, dx, dy) + rest, 1e-6);
                assertEquals(dx / Math.hypot(dx, dy), field.directionX(x, y), 1e-6);
                assertEquals(dy / Math.hypot(dx, dy), field.directionY(x, y), 1e-6);
            }
        }
    }

    @Test
    void theSameGoalAgainSeesAChangedMapAndAnotherGoalReplacesIt() {
        TileMap map = new TileMap(5, 5);
        FlowField field = new FlowField(map, Neighbours.FOUR);
        field.compute(IntList.of(0, 24));
        field.compute(0, 0);
        check(field, map, Neighbours.FOUR, new int[] {0});
        map.fill(1, 0, 1, 4, TileMap.WALL);
        field.compute(0, 0);
        check(field, map, Neighbours.FOUR, new int[] {0});
        field.compute(4, 0);
        check(field, map, Neighbours.FOUR, new int[] {4});
    }
}
