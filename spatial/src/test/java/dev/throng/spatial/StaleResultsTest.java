package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.throng.spatial.embed.CombinedView;
import dev.throng.spatial.embed.FrozenIndex;
import dev.throng.spatial.embed.ManagedIndex;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A result that a change has overtaken is refused, and never shows another item. */
class StaleResultsTest {
    private final Hits hits = new Hits();
    private final Pairs pairs = new Pairs();

    private static <T extends SpatialIndex> T withThreePoints(T index) {
        for (int id = 0; id < 3; id++) {
            index.insert(id, id, 0);
        }
        return index;
    }

    @Test
    void aLoopMayMoveAndRemoveItsHits() {
        SpatialIndex index = withThreePoints(new SpatialIndex(IndexSpec.points()));
        index.nearest(0, 0, 3, 9, hits);
        index.remove(0);
        index.move(1, 7, 0);
        index.insert(5, 0, 0);
        index.update();
        assertThat(List.of(hits.x(1), hits.x(2))).containsExactly(7.0, 2.0);
        assertThatIllegalStateException().isThrownBy(() -> hits.x(0)).withMessageContaining("removed");
    }

    @Test
    void aManagedHitOutlastsRemovalsOfOthersButNotWrites() {
        ManagedIndex moving = new ManagedIndex(IndexSpec.points());
        ManagedIndex fixed = withThreePoints(new ManagedIndex(IndexSpec.points()));
        moving.insert(9, 3, 0);
        new CombinedView(moving, fixed, true).nearest(0, 0, 4, 9, hits);
        fixed.remove(0);
        fixed.retune();
        assertThat(List.of(hits.x(1), hits.x(3))).containsExactly(1.0, 3.0);

        fixed.putAll(new Columns().centres(new float[] {50}, new float[] {50}), 0, 1);
        assertThatIllegalStateException().isThrownBy(() -> hits.x(0)).withMessageContaining("query again");
        assertThat(hits.id(0)).isZero();
        assertThat(hits.x(3)).isEqualTo(3);
    }

    @Test
    void aHitDoesNotShowALaterUseOfAFrozenCopy() {
        ManagedIndex index = withThreePoints(new ManagedIndex(IndexSpec.points()));
        FrozenIndex copy = new FrozenIndex(index.spec());
        copy.copyFrom(index);
        copy.point(1, 0, hits);
        index.move(1, 8, 8);
        assertThat(hits.x(0)).isEqualTo(1);
        copy.copyFrom(index);
        assertThatIllegalStateException().isThrownBy(() -> hits.x(0));
    }

    @Test
    void anObjectThatTookAFreedIdIsNotTakenForTheHit() {
        ObjectIndex<String> rocks = new ObjectIndex<>(IndexSpec.points());
        rocks.insert("big", 0, 0);
        rocks.insert("other", 1, 0);
        rocks.nearest(0, 0, 2, 9, hits);
        rocks.pairsWithin(2, pairs);
        assertThat(rocks.first(pairs, 0)).isEqualTo("big");

        rocks.remove("big");
        rocks.insert("splinter", 5, 5);
        assertThat(rocks.id("splinter")).isEqualTo(hits.id(0));
        assertThatIllegalStateException().isThrownBy(() -> rocks.get(hits, 0)).withMessageContaining("another has");
        assertThatIllegalStateException().isThrownBy(() -> hits.x(0));
        assertThatIllegalStateException().isThrownBy(() -> rocks.first(pairs, 0));
        assertThat(List.of(rocks.get(hits, 1), rocks.second(pairs, 0))).containsOnly("other");

        rocks.point(5, 5, hits);
        assertThat(rocks.get(hits, 0)).isEqualTo("splinter");
    }

    @Test
    void theOtherSideOfAPairIsCheckedAfterABulkPutToo() {
        ObjectIndex<String> shots = new ObjectIndex<>(IndexSpec.points());
        ObjectIndex<String> rocks = new ObjectIndex<>(IndexSpec.points());
        shots.insert("shot", 0, 0);
        rocks.insert("big", 0, 0);
        shots.pairsWith(rocks, pairs);
        assertThat(rocks.second(pairs, 0)).isEqualTo("big");

        rocks.clear();
        rocks.putAll(List.of("splinter"), new Columns().centres(new float[1], new float[1]));
        assertThatIllegalStateException().isThrownBy(() -> rocks.second(pairs, 0));
        assertThat(shots.first(pairs, 0)).isEqualTo("shot");
    }

    @Test
    void removingBehindTheWrapperIsRefusedAtTheNextQuery() {
        ObjectIndex<String> rocks = new ObjectIndex<>(IndexSpec.points());
        rocks.insert("big", 0, 0);
        rocks.index().remove(rocks.id("big"));
        assertThatIllegalStateException()
                .isThrownBy(() -> rocks.point(0, 0, hits))
                .withMessageContaining("index()");
        rocks.remove("big");
        assertThat(rocks.point(0, 0, hits)).isZero();
    }

    @Test
    void aFilterThatChangesTheIndexVoidsItsQuery() {
        SpatialIndex index = withThreePoints(new SpatialIndex(IndexSpec.points()));
        SpatialIndex other = withThreePoints(new SpatialIndex(IndexSpec.points()));
        Filter moves = new Filter().where(id -> {
            index.move(2, 2, 0);
            return true;
        });
        Filter movesAndAsks = new Filter().where(id -> {
            index.move(2, 2, 0);
            return index.anyInCircle(0, 0, 1);
        });
        for (Filter filter : List.of(moves, movesAndAsks)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> index.circle(0, 0, 9, filter, hits))
                    .withMessageContaining("changed the index");
            assertThatIllegalStateException()
                    .isThrownBy(() -> other.pairsWith(index, 1, null, filter, pairs))
                    .withMessageContaining("changed the index");
        }
        assertThat(other.circle(0, 0, 9, movesAndAsks, hits)).isEqualTo(3);
    }

    @Test
    void aFilterCannotClearTheBufferThatIsBeingFilled() {
        SpatialIndex index = withThreePoints(new SpatialIndex(IndexSpec.points()));
        Filter clears = new Filter().where(id -> {
            hits.clear();
            pairs.clear();
            return true;
        });
        assertThatIllegalStateException().isThrownBy(() -> index.circle(0, 0, 9, clears, hits));
        assertThatIllegalStateException().isThrownBy(() -> index.pairsWithin(9, clears, pairs));
        assertThat(index.circle(0, 0, 9, hits)).isEqualTo(3);
    }
}
