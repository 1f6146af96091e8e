package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.throng.collections.Neighbours;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class GarbageTest {
    @Test
    void searchingAChangingMapAllocatesNothing() {
        TileMap map = new TileMap(40, 40);
        map.fill(20, 0, 1, 38, TileMap.WALL);
        TileSearch[] searches = {new AStar(map, Neighbours.FOUR), new JumpPointSearch(map)};
        TilePath path = new TilePath();
        FlowField field = new FlowField(map, Neighbours.EIGHT);
        field.compute(0, 0);
        Regions regions = new Regions(map);
        TileRay ray = new TileRay();
        GraphSearch graphSearch = new GraphSearch(GraphSearchTest.matrix(new double[9][9], new double[9][9]));
        GraphPath graphPath = new GraphPath();

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] bytes = new long[100];
        for (int round = 0; round < bytes.length; round++) {
            bytes[round] = -threads.getCurrentThreadAllocatedBytes();
            map.set(20, 10, round % 2);
            for (TileSearch search : searches) {
                search.find(0, 0, 39, 0, path);
            }
            field.refresh();
            regions.refresh();
            ray.cast(map, 1, 10.5f, 30, 10.5f);
            graphSearch.find(0, 8, graphPath);
            bytes[round] += threads.getCurrentThreadAllocatedBytes();
        }
        Arrays.sort(bytes);
        assertThat(bytes[75])
                .as("bytes in all but the rounds of growth and compilation")
                .isZero();
    }
}
