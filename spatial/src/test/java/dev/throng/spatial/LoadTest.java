package dev.throng.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.spatial.embed.FrozenIndex;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.embed.OwnerColumns;
import dev.throng.spatial.task.TaskRunner;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An index that is loaded from tables must answer, in the same order, as one that is given the same items by id. */
class LoadTest {
    private static final int IDS = 900;

    /** One table of an owner. Rows that are no members hold values that an index would refuse. */
    private static final class Rows {
        final int[] ids;
        final int[] highs;
        final long[] members;
        final Object[] centres;
        final Object[] halves;
        final long[] layers;
        int count;

        Rows(IndexSpec spec, int[] ids, int variety, SplittableRandom random) {
            int rows = ids.length;
            this.ids = ids;
            highs = Arrays.stream(ids).map(LoadTest::high).toArray();
            members = new long[(rows + 63) / 64];
            boolean gaps = random.nextBoolean();
            for (int row = 0; row < rows; row++) {
                if (row == 0 || !gaps || random.nextInt(4) > 0) {
                    members[row / 64] |= 1L << row;
                    count++;
                }
            }
            centres = new Object[spec.dimensions()];
            halves = new Object[spec.dimensions()];
            for (int axis = 0; axis < centres.length; axis++) {
                // The first rows are piled up, on both sides of zero.
                centres[axis] = column(spec, row -> row < 70 ? row % 2 * -0.0 : random.nextDouble(-200, 200));
                halves[axis] = variety % 2 == 0 ? null : column(spec, row -> random.nextDouble(row % 50 == 0 ? 90 : 3));
            }
            layers = variety < 2 ? null : random.longs(rows, 1, 4).toArray();
        }

        boolean isMember(int row) {
            return ((members[row / 64] >>> row) & 1) != 0;
        }

        private Object column(IndexSpec spec, IntToDoubleFunction value) {
            double[] doubles = new double[ids.length];
            float[] floats = new float[ids.length];
            for (int row = 0; row < ids.length; row++) {
                doubles[row] = isMember(row) ? value.applyAsDouble(row) : Double.NaN;
                floats[row] = (float) doubles[row];
            }
            return spec.precision() == Precision.DOUBLE ? doubles : floats;
        }

        OwnerColumns columns() {
            OwnerColumns columns = new OwnerColumns();
            columns.ids(ids);
            for (int axis = 0; axis < centres.length; axis++) {
                columns.centres(axis, centres[axis]);
                columns.halfSizes(axis, halves[axis], 2);
            }
            columns.layers(layers, 1);
            columns.items(ids.length, members, count, highs);
            return columns;
        }

        void putInto(ManagedIndex index) {
            OwnerColumns columns = columns();
            IntStream.range(0, members.length).forEach(word -> index.putMasked(columns, 64 * word, members[word]));
        }
    }

    private static int high(int id) {
        return 1 + id % 7;
    }

    static Stream<IndexSpec> specs() {
        return Stream.of(
                        IndexSpec.points(),
                        IndexSpec.boxes(),
                        IndexSpec.circles(),
                        IndexSpec.circles().wrapping(300, 300))
                .flatMap(spec -> Stream.of(spec, spec.dimensions(3)))
                .flatMap(spec -> Stream.of(spec, spec.precision(Precision.DOUBLE)))
                .flatMap(spec -> Stream.of(Structure.GRID, Structure.HASH, Structure.MULTI_GRID)
                        .map(spec::structure));
    }

    @ParameterizedTest
    @MethodSource("specs")
    void aLoadChangesNoAnswer(IndexSpec spec) {
        for (int variety = 0; variety < 4; variety++) {
            SplittableRandom random = new SplittableRandom(variety);
            int spacing = variety == 1 ? 1000 : 1;
            ManagedIndex put = index(spec);
            ManagedIndex loaded = index(spec);
            for (Rows rows : tables(spec, IDS, spacing, 0, random)) {
                rows.putInto(put);
                rows.putInto(loaded);
            }
            put.retune();
            loaded.retune();
            for (int round = 0; round < 2; round++) {
                replace(put, loaded, tables(spec, IDS, spacing, variety, random), IDS * spacing);
                FrozenIndex frozen = new FrozenIndex(spec);
                frozen.copyFrom(loaded);
                List<String> expected = answers(put, spacing);
                assertThat(answers(loaded, spacing)).isEqualTo(expected);
                assertThat(answers(frozen, spacing)).isEqualTo(expected);

                for (ManagedIndex index : List.of(put, loaded)) {
                    IntStream.range(0, 40).forEach(id -> index.remove(id * spacing));
                    index.retune();
                }
                frozen.copyFrom(loaded);
                assertThat(answers(loaded, spacing))
                        .isEqualTo(answers(put, spacing))
                        .isEqualTo(answers(frozen, spacing));
            }
        }
    }

    @Test
    void theThreadsThatShareALoadChangeNoAnswer() {
        int count = 70_000;
        IndexSpec spec = IndexSpec.points().structure(Structure.GRID);
        SplittableRandom random = new SplittableRandom(1);
        ManagedIndex put = index(spec);
        ManagedIndex loaded = index(spec);
        loaded.shareWith(new TaskRunner() {
            @Override
            public void run(IntConsumer job, int tasks) {
                IntStream.range(0, tasks).forEach(task -> job.accept(tasks - 1 - task));
            }

            @Override
            public int threads() {
                return 3;
            }
        });
        for (Rows rows : tables(spec, count, 1, 0, random)) {
            rows.putInto(put);
            rows.putInto(loaded);
        }
        put.retune();
        loaded.retune();

        replace(put, loaded, tables(spec, count, 1, 2, random), count);

        Hits expected = new Hits();
        Hits hits = new Hits();
        put.box(-500, -500, 500, 500, expected);
        loaded.box(-500, -500, 500, 500, hits);
        assertThat(hits.toIdArray()).hasSize(put.size()).isEqualTo(expected.toIdArray());
        assertThat(IntStream.range(0, hits.size())).allMatch(i -> hits.x(i) == expected.x(i));
    }

    /** The ids of the present tables' members, in order. */
    private final List<Integer> order = new ArrayList<>();

    private final Map<Integer, Integer> places = new HashMap<>();

    private ManagedIndex index(IndexSpec spec) {
        ManagedIndex index = new ManagedIndex(spec, id -> ((long) high(id) << 32) | id);
        index.followRows(
                0, (id, other) -> places.get(id) - places.get(other), visitor -> order.forEach(visitor::accept));
        return index;
    }

    /** Deals shuffled ids into three tables. */
    private List<Rows> tables(IndexSpec spec, int count, int spacing, int variety, SplittableRandom random) {
        List<Integer> ids = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(ids, new Random(random.nextLong()));
        int[] all = ids.stream().mapToInt(id -> id * spacing).toArray();
        int[] ends = {0, count / 5, count - 1, count};
        List<Rows> tables = IntStream.range(0, 3)
                .mapToObj(i -> new Rows(spec, Arrays.copyOfRange(all, ends[i], ends[i + 1]), variety, random))
                .toList();
        order.clear();
        for (Rows rows : tables) {
            IntStream.range(0, rows.ids.length).filter(rows::isMember).forEach(row -> order.add(rows.ids[row]));
        }
        IntStream.range(0, order.size()).forEach(place -> places.put(order.get(place), place));
        return tables;
    }

    private static void replace(ManagedIndex put, ManagedIndex loaded, List<Rows> tables, int idLimit) {
        put.clear();
        for (Rows rows : tables) {
            rows.putInto(put);
            OwnerColumns columns = rows.columns();
            IntStream.range(0, rows.ids.length)
                    .filter(rows::isMember)
                    .forEach(row -> loaded.check(columns, row, row + 1));
        }
        assertThat(loaded.canLoad(put.size())).isTrue();
        loaded.load(tables.stream().map(Rows::columns).toList(), idLimit);
        assertThat(loaded.isLoaded()).isTrue();
    }

    private static List<String> answers(SpatialView view, int spacing) {
        List<String> answers = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(9);
        Hits hits = new Hits();
        Filter filter = new Filter().layers(2);
        for (int i = 0; i < 30; i++) {
            double x = i < 5 ? 0 : random.nextDouble(-200, 200);
            double y = i < 5 ? 0 : random.nextDouble(-200, 200);
            switch (i % 5) {
                case 0 -> view.sphere(x, y, 0, 25, hits);
                case 1 -> view.box(x, y, -40, x + 40, y + 40, 40, filter, hits);
                case 2 -> view.nearest(x, y, 0, 9, 1000, hits);
                case 3 -> view.rayAll(x, y, 0, 1, 0.5, 0, 300, hits);
                default -> view.item(random.nextInt(IDS) * spacing, hits);
            }
            for (int hit = 0; hit < hits.size(); hit++) {
                answers.add(
                        hits.entity(hit) + " " + hits.x(hit) + " " + hits.halfSize(hit, 1) + " " + hits.layers(hit));
            }
        }
        Pairs pairs = new Pairs();
        view.pairs(pairs);
        long order = 0;
        for (int i = 0; i < pairs.size(); i++) {
            order = 31 * (31 * order + pairs.firstEntity(i)) + pairs.secondEntity(i);
        }
        answers.add(view.size() + " items and " + pairs.size() + " pairs: " + order);
        return answers;
    }
}
