package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.task.TaskRunner;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grids that are large enough to have their work shared, and with plain items to be sorted in bands. */
class LargeGridTest {
    private static final int COUNT = 280_000;

    /** Runs the tasks on several threads, and backwards. */
    private static final TaskRunner SCRAMBLED =
            (job, tasks) -> IntStream.range(0, tasks).parallel().forEach(task -> job.accept(tasks - 1 - task));

    @ParameterizedTest
    @CsvSource({"UNIFORM, FLOAT", "MIXED_SIZES, FLOAT", "TIGHT_CLUSTERS, DOUBLE"})
    void threadsAndPatchesChangeNoResult(LargeScene.Kind kind, Precision precision) {
        LargeScene swarm = new LargeScene(kind, COUNT);
        IndexSpec spec = IndexSpec.boxes().precision(precision).kernel(RandomScene.kernel());
        ManagedIndex shared = new ManagedIndex(spec, id -> (id % 5 + 1L) << 32 | id);
        shared.shareWith(SCRAMBLED);
        ManagedIndex alone = new ManagedIndex(spec, id -> (id % 5 + 1L) << 32 | id);
        for (ManagedIndex index : List.of(shared, alone)) {
            swarm.putInto(index);
            IntStream.range(0, COUNT / 17).forEach(i -> index.remove(17 * i));
            index.retune();
        }
        // One small change makes this one sort again, with holes and in a single pass.
        alone.move(1, swarm.x[1], swarm.y[1]);
        long[] pairs = pairsOf(alone);
        assertThat(Arrays.mismatch(pairsOf(shared), pairs)).isEqualTo(-1);
        Hits hits = new Hits();
        for (int id = 1; id < COUNT; id += 17 * 1000) {
            shared.box(swarm.x[id] - 40.0, swarm.y[id] - 40.0, swarm.x[id] + 40.0, swarm.y[id] + 40.0, hits);
            assertThat(hits.toIdArray()).containsExactlyInAnyOrder(kept(swarm.scan(swarm.x[id], swarm.y[id], 40)));
            assertThat(partners(pairs, id))
                    .containsExactlyInAnyOrder(others(kept(swarm.scan(swarm.x[id], swarm.y[id], swarm.half[id])), id));
            assertThat(shared.item(id, hits)).isTrue();
            assertThat(hits.entity(0)).isEqualTo((id % 5 + 1L) << 32 | id);
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 0", "false, 3001", "true, 3001"})
    void aSharedPutMovesWhatIsThereAndAddsWhatIsNot(boolean backwards, int oneMissingIn) {
        int count = 100_000;
        LargeScene swarm = new LargeScene(LargeScene.Kind.UNIFORM, count);
        ManagedIndex index = swarm.putInto(new ManagedIndex(IndexSpec.boxes().kernel(RandomScene.kernel())));
        index.shareWith(SCRAMBLED);
        for (int id = 7; oneMissingIn > 0 && id < count; id += oneMissingIn) {
            index.remove(id);
        }
        int[] ids = IntStream.range(0, count)
                .map(i -> backwards ? count - 1 - i : i)
                .toArray();
        float[] x = swarm.y.clone();
        x[count / 3] = -50_000;
        Columns moved = new Columns().ids(ids).centres(x, swarm.x).halfSize(2);

        x[count - 2] = Float.NaN;
        assertThatThrownBy(() -> index.putAll(moved, 0, count))
                .isInstanceOfSatisfying(
                        InvalidItemException.class, e -> assertThat(e.id()).isEqualTo(ids[count - 2]));
        Hits hits = new Hits();
        index.item(0, hits);
        assertThat(hits.x(0)).isEqualTo(swarm.x[0]);

        x[count - 2] = 1;
        index.putAll(moved, 0, count);
        assertThat(index.size()).isEqualTo(count);
        assertThat(IntStream.range(0, count)
                        .filter(i -> !index.item(ids[i], hits) || hits.x(0) != x[i] || hits.y(0) != swarm.x[i]))
                .isEmpty();
        assertThat(index.ray(-60_000, swarm.x[count / 3], 1, 0, 20_000, hits)).isTrue();
        assertThat(hits.id(0)).isEqualTo(ids[count / 3]);
    }

    private static int[] kept(int[] ids) {
        return Arrays.stream(ids)
                .filter(id -> id % 17 != 0 || id >= COUNT / 17 * 17)
                .toArray();
    }

    private static int[] others(int[] ids, int self) {
        return Arrays.stream(ids).filter(id -> id != self).toArray();
    }

    private static int[] partners(long[] pairs, int id) {
        return IntStream.range(0, pairs.length)
                .filter(i -> (int) pairs[i] == id)
                .map(i -> (int) pairs[i ^ 1])
                .toArray();
    }

    private static long[] pairsOf(SpatialView view) {
        Pairs pairs = new Pairs();
        return IntStream.range(0, 2 * view.pairs(pairs))
                .mapToLong(i -> i % 2 == 0 ? pairs.firstEntity(i / 2) : pairs.secondEntity(i / 2))
                .toArray();
    }
}
