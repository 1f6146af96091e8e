package dev.throng.patterns;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.collections.FloatList;
import dev.throng.patterns.atob.AToB;
import dev.throng.patterns.bullets.PooledBullets;
import dev.throng.patterns.dispatcher.Dispatcher;
import dev.throng.patterns.existence.Existence;
import dev.throng.patterns.gatherer.Gatherer;
import dev.throng.patterns.generative.Generative;
import dev.throng.patterns.hotcold.HotAndCold;
import dev.throng.patterns.inplace.InPlace;
import dev.throng.patterns.orders.SeveralOrders;
import dev.throng.patterns.renderbins.RenderBins;
import dev.throng.patterns.sorted.SortedTable;
import dev.throng.patterns.tasker.Tasker;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternsTest {
    private final SplittableRandom random = new SplittableRandom(7);

    @Test
    void onlyHealingUnitsAreVisited() {
        int[] damage = random.ints(50, 1, 100).toArray();
        int visits = Arrays.stream(damage)
                .map(points -> Math.min(10, (points + 4) / 5))
                .sum();
        int stillHurt =
                (int) Arrays.stream(damage).filter(points -> points > 50).count();

        assertThat(Existence.run(100_000, 10, damage)).isEqualTo(new Existence.Result(100_000 - stillHurt, visits));
    }

    @Test
    void coldFieldsStayWithTheirEntityWhileHotRowsMove() {
        int[] appetites = random.ints(300, 1, 30).toArray();
        List<String> expected = IntStream.range(0, appetites.length)
                .filter(i -> 8 * appetites[i] >= 100)
                .mapToObj(i -> "Villager " + i + ", born " + (1200 + i))
                .toList();

        assertThat(HotAndCold.run(8, appetites)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void coolingInPlaceFollowsTheClosedForm() {
        float[] start = new float[5000];
        float[] expected = new float[start.length];
        for (int i = 0; i < start.length; i++) {
            start[i] = random.nextInt(-50, 500);
            expected[i] = 20 + (start[i] - 20) / 32;
        }

        assertThat(InPlace.run(5, start)).isEqualTo(expected);
    }

    @Test
    void defenceIsComputedOnceAndAgainOnlyWhereGearChanged() {
        int[] shields = random.ints(40, 0, 3).toArray();
        int changed = (int) Arrays.stream(shields).filter(shield -> shield != 0).count();

        assertThat(AToB.run(1000, shields))
                .isEqualTo(new AToB.Result(20_000L + Arrays.stream(shields).sum(), 1000 + changed));
    }

    @Test
    void binsHoldWhatAWalkUpTheTreeFinds() {
        List<RenderBins.Node> scene = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            // Parents come after their children, so the order of rows would be the wrong one.
            int parent = i >= 295 ? -1 : random.nextInt(i + 1, 300);
            scene.add(new RenderBins.Node(parent, random.nextInt(-9, 10), random.nextInt(3)));
        }
        List<FloatList> expected = List.of(new FloatList(), new FloatList(), new FloatList());
        for (int i = 0; i < scene.size(); i++) {
            float x = 0;
            for (int node = i; node >= 0; node = scene.get(node).parent()) {
                x += scene.get(node).offset();
            }
            expected.get(scene.get(i).material()).add(x);
        }

        List<FloatList> bins = RenderBins.run(scene);

        for (int material = 0; material < 3; material++) {
            assertThat(bins.get(material).toArray())
                    .containsExactlyInAnyOrder(expected.get(material).toArray());
        }
    }

    @Test
    void theOrchardHasShiftedRows() {
        assertThat(Generative.run(50, 3)).containsExactly("T.".repeat(50), ".T".repeat(50), "T.".repeat(50));
    }

    @Test
    void aSweepOfTheSortedTableGoesFromTheLeaderBack() {
        int[] speeds = random.ints(500, 1, 20).toArray();
        int[] expected = IntStream.range(0, speeds.length)
                .mapToObj(i -> 10 * i + 25 * speeds[i])
                .sorted(Comparator.reverseOrder())
                .mapToInt(Integer::intValue)
                .toArray();

        assertThat(SortedTable.run(25, speeds)).isEqualTo(expected);
    }

    @Test
    void eachOrderIsThatOfASortedList() {
        List<String> names = random.longs(200).mapToObj(Long::toHexString).toList();
        int[] prices = random.ints(0, 9999).distinct().limit(200).toArray();
        int[] weights = random.ints(0, 9999).distinct().limit(200).toArray();

        assertThat(SeveralOrders.run(names, prices, weights))
                .isEqualTo(new SeveralOrders.Result(
                        names.stream().sorted().toList(),
                        names.stream()
                                .sorted(Comparator.comparing(name -> -prices[names.indexOf(name)]))
                                .toList(),
                        names.stream()
                                .sorted(Comparator.comparing(name -> weights[names.indexOf(name)]))
                                .toList()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void gatheringAgreesWithAStream(int workers) {
        long[] harvests = random.longs(20_001, 0, 1_000_000).toArray();

        assertThat(Gatherer.run(workers, harvests))
                .isEqualTo(new Gatherer.Result(
                        LongStream.of(harvests).sum(),
                        LongStream.of(harvests).max().orElseThrow()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void everyTaskIsDoneOnce(int workers) {
        long[] numbers = random.longs(1000, 2, 1_000_000).toArray();

        List<long[]> factors = Tasker.run(workers, numbers);

        for (int i = 0; i < numbers.length; i++) {
            assertThat(LongStream.of(factors.get(i)).reduce(1, Math::multiplyExact))
                    .isEqualTo(numbers[i]);
            assertThat(LongStream.of(factors.get(i)))
                    .allMatch(prime -> BigInteger.valueOf(prime).isProbablePrime(30));
        }
    }

    @Test
    void packetsReachTheirHandlersKindByKind() {
        assertThat(Dispatcher.run("%50", "+100", "?1", "%10", "+300", "x2")).isEqualTo(new Dispatcher.Result(660, 2));
    }

    @Test
    void thePoolJamsAsAQueueOfBulletsWould() {
        Deque<Integer> landings = new ArrayDeque<>();
        int fired = 0;
        for (int tick = 0; tick < 100; tick++) {
            int now = tick;
            landings.removeIf(landing -> landing == now);
            for (int shot = 0; shot < 7 && landings.size() < 60; shot++) {
                landings.add(tick + 12);
                fired++;
            }
        }

        assertThat(fired).isLessThan(700);
        assertThat(PooledBullets.run(60, 7, 12, 100))
                .isEqualTo(new PooledBullets.Result(fired, 700 - fired, landings.size()));
    }

    static Stream<Arguments> programs() {
        return Stream.of(
                program(Existence::main, "Result[healthy=999999, visits=19]"),
                program(HotAndCold::main, "Villager 3, born 1203"),
                program(InPlace::main, "[30.0, 25.0, 18.0]"),
                program(AToB::main, "Result[totalDefence=200013, rated=10002]"),
                program(RenderBins::main, "[[11.0, 9.0], [10.0], [15.0]]"),
                program(Generative::main, "T.".repeat(20)),
                program(SortedTable::main, "[80, 70, 40, 40]"),
                program(
                        SeveralOrders::main,
                        "Result[byName=[apple, ring, sword], dearestFirst=[ring, sword, apple], lightestFirst=[ring, apple, sword]]"),
                program(Gatherer::main, "Result[total=5000050000, best=100000]"),
                program(Tasker::main, "[2, 2, 2, 3, 3, 5]"),
                program(Dispatcher::main, "Result[balance=1100, refused=1]"),
                program(PooledBullets::main, "Result[fired=10000, jammed=2000, flying=500]"));
    }

    private static Arguments program(Consumer<String[]> main, String firstLine) {
        return Arguments.of(main, firstLine);
    }

    @ParameterizedTest
    @MethodSource("programs")
    void eachProgramPrintsItsResult(Consumer<String[]> main, String firstLine) {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            main.accept(new String[0]);
        } finally {
            System.setOut(console);
        }

        assertThat(printed.toString(UTF_8).lines().findFirst()).contains(firstLine);
    }
}
