package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.throng.collections.IntList;
import dev.throng.collections.Neighbours;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RegionsTest {
    @Test
    void tilesAreConnectedWhereDijkstraFindsAPath() {
        IntList cells = new IntList();
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TileMap map = Levels.random(random, 1, 3);
            Regions regions = new Regions(map);
            assertThat(regions.refresh()).isFalse();
            Levels.toggleSomeWalls(map, random, 1);
            int goal = random.nextInt(map.cellCount());
            double[] costs = Levels.dijkstra(map, seed % 2 == 0 ? Neighbours.FOUR : Neighbours.EIGHT, goal);
            for (int cell = 0; cell < costs.length; cell++) {
                assertEquals(
                        Double.isFinite(costs[cell]),
                        regions.connected(map.x(cell), map.y(cell), map.x(goal), map.y(goal)));
            }
            assertThatThrownBy(() -> regions.at(0, 0)).hasMessageContaining("Call refresh()");
            assertThat(regions.refresh()).isTrue();
            int region = regions.at(map.x(goal), map.y(goal));
            if (region != Regions.NONE) {
                regions.cells(region, cells);
                assertThat(cells.toArray())
                        .isEqualTo(IntStream.range(0, costs.length)
                                .filter(i -> Double.isFinite(costs[i]))
                                .toArray())
                        .hasSize(regions.size(region))
                        .hasSizeLessThanOrEqualTo(regions.size(regions.largest()));
            }
            assertThat(IntStream.range(0, regions.count()).map(regions::size).sum())
                    .isEqualTo(map.openCount());
        }
    }

    @Test
    void aMapOfWallsHasNoRegion() {
        TileMap map = new TileMap(2, 2);
        map.fill(0, 0, 2, 2, TileMap.WALL);
        Regions regions = new Regions(map);
        assertThat(regions.count()).isZero();
        assertThat(regions.largest()).isEqualTo(Regions.NONE);
        assertThat(regions.at(-1, 5)).isEqualTo(Regions.NONE);
    }

    @Test
    void aCaveOfAnySizeIsOneRegion() {
        for (int side : new int[] {1, 2, 3, 9, 40, 200}) {
            assertThat(new Regions(Caves.generate(side, side + 1, side)).count())
                    .isOne();
        }
        assertThat(Caves.generate(200, 200, 7).openCount()).isBetween(16_000, 28_000);
    }
}
