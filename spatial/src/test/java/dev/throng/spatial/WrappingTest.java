package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.spatial.embed.CombinedView;
import dev.throng.spatial.embed.FrozenIndex;
import dev.throng.spatial.embed.ManagedIndex;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WrappingTest {
    private static final int SEEDS = Math.max(1, Integer.getInteger("throng.test.seeds", 3) / 2);

    /** Unless the search is a long one, each structure gets a third of the kinds of item, with every shape and precision among them. */
    static Stream<IndexSpec> specs() {
        List<IndexSpec> all = RandomScene.specs().toList();
        return IntStream.range(0, all.size())
                .filter(i -> SEEDS > 1 || i % 3 == i / 12 % 3)
                .mapToObj(all::get);
    }

    @ParameterizedTest
    @MethodSource("specs")
    void queriesFindWhatAScanOfEveryCopyFinds(IndexSpec plain) {
        SplittableRandom random = new SplittableRandom(plain.toString().hashCode());
        for (int run = 0; run < SEEDS; run++) {
            WrappedScene scene = new WrappedScene(plain, random);
            ManagedIndex moving = new ManagedIndex(scene.spec, id -> id);
            ManagedIndex fixed = random.nextBoolean() ? new ManagedIndex(scene.spec, id -> id) : moving;
            SpatialView view = fixed == moving ? moving : new CombinedView(moving, fixed, true);
            for (int changes : new int[] {45, 4}) {
                scene.change(changes, id -> id % 4 == 0 ? fixed : moving);
                moving.retune();
                new WrappedExaminer(scene, view).examine();
            }
        }
    }

    private static SpatialIndex world() {
        SpatialIndex index =
                new SpatialIndex(IndexSpec.circles().wrapping(100, 50).kernel(RandomScene.kernel()));
        index.insertCircle(1, 98, 10, 1);
        index.insertCircle(2, 303, -40, 1);
        return index;
    }

    @Test
    void hitsTellTheShortestWay() {
        FrozenIndex frozen = new FrozenIndex(world().spec());
        frozen.copyFrom(world());
        Hits hits = new Hits();
        assertThat(frozen.nearest(1, 60, 2, 100, hits)).isEqualTo(2);
        assertThat(new double[] {
                    hits.x(0), hits.y(0), hits.offsetX(0), hits.offsetX(1), hits.offsetY(1), hits.distance(1)
                })
                .containsExactly(3, 10, 2, -3, 0, 2);
        assertThat(frozen.ray(99.5, 10, 1, 0, Double.POSITIVE_INFINITY, hits)).isTrue();
        assertThat(new double[] {hits.id(0), hits.distance(0), hits.pointX(0), hits.normalX(0), hits.offsetX(0)})
                .containsExactly(2, 2.5, 2, -1, 3.5);
        assertThat(frozen.wrapping()).isEqualTo(new Wrapping(100, 50));
    }

    @Test
    void whatHasNoEndComesToOne() {
        Hits hits = new Hits();
        double endless = Double.POSITIVE_INFINITY;
        assertThat(world().ray(0, 30, 1, 0, endless, hits)).isFalse();
        assertThat(world().ray(0, 30, 2, 1, endless, hits)).isFalse();
        assertThat(world().rayAll(0, 30, 1, 0.0173, endless, hits)).isEqualTo(2);
        assertThat(world().box(-endless, 9, endless, 9, hits)).isEqualTo(2);
        assertThat(world().circle(1e100, -1e100, endless, hits)).isEqualTo(2);
        assertThat(world().sweepCircleAll(0, 0, 1e100, 1, 1, endless, hits)).isEqualTo(2);
        assertThat(world().pairsWithin(1e300, new Pairs())).isEqualTo(1);
        assertThatThrownBy(() -> world().find(new Region().rotatedBox(0, 0, 1e30, 1e30, 1), hits))
                .hasMessageContaining("a smaller one");
    }

    @Test
    void columnsAreNotChangedAndServeAnyIndexAfterwards() {
        float[] xs = {-1e-9f, 250};
        Columns columns = new Columns().centre(0, xs).centre(1, new double[] {50, -1});
        SpatialIndex wrapping = new SpatialIndex(IndexSpec.points().wrapping(100, 50));
        SpatialIndex plain = new SpatialIndex(IndexSpec.points());
        wrapping.putAll(columns, 0, 2);
        plain.putAll(columns, 0, 2);
        Hits hits = new Hits();
        assertThat(xs).containsExactly(-1e-9f, 250);
        assertThat(wrapping.point(0, 0, hits) + wrapping.point(50, 49, hits) + plain.point(250, -1, hits))
                .isEqualTo(3);
        xs[1] = Float.POSITIVE_INFINITY;
        assertThatThrownBy(() -> wrapping.putAll(columns, 0, 2)).hasMessageContaining("Infinity");
        assertThatThrownBy(() -> wrapping.pairsWith(plain, new Pairs())).hasMessageContaining("the same wrapping");
    }

    @Test
    void aSizeThatMakesNoWorldIsRefused() {
        assertThatThrownBy(() -> new Wrapping(0, 5)).hasMessageContaining("Wrapping.ENDLESS");
        assertThatThrownBy(() -> new Wrapping(5, Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> IndexSpec.points().wrapping(new Wrapping(1, 1, 1)))
                .hasMessageContaining("dimensions(3)");
    }
}
