package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Cells, diagnostics, bulk loads and the index of objects. */
@Tag("kernel-free")
class ExpertTest {
    private final Hits hits = new Hits();

    @Test
    void anItemOnABorderIsInTheCellAboveIt() {
        for (int size : new int[] {1, 3, 7, 8, 10, 49}) {
            SpatialIndex index = new SpatialIndex(
                    IndexSpec.points().structure(Structure.GRID).cellSize(size).bounds(0, 0, 300 * size, size));
            IntStream.range(0, 600).forEach(id -> index.insert(id, (id >> 1) * size + (id & 1) * 0.99 * size, 0));
            GridCells cells = index.cells();
            for (int column = 0; column < 300; column++) {
                assertThat(cells.cellAt(0, 0, column * size)).isEqualTo(column);
                cells.items(column, 0, hits);
                assertThat(hits.toIdArray()).containsExactly(2 * column, 2 * column + 1);
            }
        }
        assertThatIllegalStateException()
                .isThrownBy(() -> new SpatialIndex(IndexSpec.points()).cells().levels())
                .withMessageContaining("GRID");
    }

    @ParameterizedTest
    @EnumSource(Structure.class)
    void diagnosticsAccountForEveryItemAndQuery(Structure structure) {
        SpatialIndex index = new LargeScene(LargeScene.Kind.MIXED_SIZES, 3000)
                .index(IndexSpec.boxes().structure(structure));
        Diagnostics diagnostics = index.diagnostics();
        assertThat(diagnostics.levels().stream()
                        .mapToInt(Diagnostics.Occupancy::items)
                        .sum())
                .isEqualTo(3000);
        diagnostics.watch(1);
        int found = index.box(0, 0, 90, 90, hits) + index.circle(300, 300, 50, hits);
        assertThat(diagnostics.counters().queries()).isEqualTo(2);
        assertThat(diagnostics.counters().hits()).isEqualTo(found);
        assertThat(diagnostics.lastQueries()).singleElement().satisfies(query -> {
            assertThat(query.values()).containsExactly(300.0, 300.0, 0.0, 50.0);
            assertThat(query.hits()).isEqualTo(hits.size());
        });
        assertThat(diagnostics.advice().get(0)).contains("AUTO picks MULTI_GRID");
    }

    @Test
    void aBulkLoadPutsEachRowUnderItsId() {
        int[] ids = IntStream.range(0, 3000).map(row -> (row + 1200) % 3000).toArray();
        ids[100] = ids[101]--;
        LargeScene swarm = new LargeScene(LargeScene.Kind.MIXED_SIZES, ids.length);
        SpatialIndex index = swarm.index(IndexSpec.boxes());
        index.putAll(swarm.columns.ids(ids), 0, ids.length);
        for (int row = 0; row < ids.length; row++) {
            index.item(ids[row], hits);
            assertThat(new double[] {hits.x(0), hits.y(0), hits.halfSize(0, 0)})
                    .containsExactly(swarm.x[row], swarm.y[row], swarm.half[row]);
        }
    }

    @Test
    void anIndexOfObjectsFollowsThemByIdentity() {
        ObjectIndex<List<String>> index = new ObjectIndex<>(IndexSpec.circles());
        List<String> one = new ArrayList<>();
        List<String> equal = new ArrayList<>();
        index.insertCircle(one, 0, 0, 1);
        index.insertCircle(equal, 10, 0, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> index.insert(one, 5, 5))
                .withMessageContaining("already");
        index.move(one, 20, 0);
        index.nearest(0, 0, 1, Double.POSITIVE_INFINITY, hits);
        assertThat(index.get(hits, 0)).isSameAs(equal);
        index.remove(equal);
        index.nearest(0, 0, 1, Double.POSITIVE_INFINITY, hits);
        assertThat(index.get(hits, 0)).isSameAs(one);
    }
}
