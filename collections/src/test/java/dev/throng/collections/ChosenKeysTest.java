package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Keys that are chosen by someone who has read the maps' source. */
class ChosenKeysTest {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;
    private static final long INVERSE =
            BigInteger.valueOf(GOLDEN).modInverse(BigInteger.TWO.pow(64)).longValue();
    private static final int COUNT = 20_000;

    /** The table that holds {@link #COUNT} entries has 2^15 slots. */
    private static final int SLOT_SHIFT = 64 - 15;

    /** Random keys take about 4 probes each while a table fills. A fixed hash lets these take hundreds or thousands. */
    private static final long FEW_PROBES = 20L * COUNT;

    private static long withHash(long hash) {
        return hash * INVERSE;
    }

    private static long[] keys(LongUnaryOperator key) {
        return LongStream.rangeClosed(1, COUNT).map(key).toArray();
    }

    private static long probesToFill(LongLongMap map, long[] keys) {
        long probes = 0;
        for (long key : keys) {
            probes += map.mostProbes(key);
            map.put(key, ~key);
        }
        assertThat(LongStream.of(keys).filter(key -> map.get(key, key) == ~key).count())
                .isEqualTo(keys.length);
        return probes;
    }

    private static long[] inOrder(LongLongMap map) {
        LongList keys = new LongList();
        map.forEach((key, value) -> keys.add(key));
        return keys.toArray();
    }

    @Test
    void keysThatShareSlotsTakeFewProbes() {
        List<LongUnaryOperator> hashes = List.of(
                i -> i,
                i -> -i,
                i -> ((i / 2) << SLOT_SHIFT) + i,
                i -> (((COUNT - i) / 2) << SLOT_SHIFT) + i,
                i -> ((i / 400 * 600) << SLOT_SHIFT) + i);
        for (LongUnaryOperator hash : hashes) {
            long[] keys = keys(hash.andThen(ChosenKeysTest::withHash));
            assertThat(probesToFill(new LongLongMap(), keys)).isLessThan(FEW_PROBES);
            assertThat(probesToFill(new LongLongMap(COUNT), keys)).isLessThan(FEW_PROBES);
        }
    }

    @Test
    void intKeysThatShareSlotsTakeFewProbes() {
        IntIntMap map = new IntIntMap();
        long probes = 0;
        for (int key : IntStream.iterate(1, i -> i + 1)
                .filter(i -> (i * GOLDEN) >>> 56 == 0)
                .limit(COUNT)
                .toArray()) {
            probes += map.mostProbes(key);
            map.put(key, 1);
        }
        assertThat(map.size()).isEqualTo(COUNT);
        assertThat(probes).isLessThan(FEW_PROBES);
    }

    @Test
    void aRunThatWasFreeToBuildCannotBeShiftedAgainAndAgain() {
        LongLongMap map = new LongLongMap(COUNT);
        probesToFill(map, keys(i -> withHash(i << SLOT_SHIFT)));
        long key = withHash((1L << SLOT_SHIFT) + 1);
        long probes = 0;
        for (int i = 0; i < 100; i++) {
            probes += map.mostProbes(key);
            map.put(key, 0);
            map.remove(key);
        }
        assertThat(probes).isLessThan(3L * COUNT);
    }

    @Test
    void trimmingPilesNothingUp() {
        LongLongMap map = new LongLongMap(16 * COUNT);
        long[] keys = keys(i -> withHash(i << (SLOT_SHIFT - 3)));
        probesToFill(map, keys);
        map.trim();
        assertThat(LongStream.of(keys).map(map::mostProbes).sum()).isLessThan(FEW_PROBES);
        assertThat(inOrder(map)).hasSize(COUNT);
    }

    @Test
    void copyingInOrderOfIterationTakesFewProbes() {
        for (long[] keys :
                List.of(keys(i -> i), new SplittableRandom(1).longs(COUNT).toArray(), keys(i -> withHash(i)))) {
            LongLongMap source = new LongLongMap();
            probesToFill(source, keys);
            assertThat(probesToFill(new LongLongMap(), inOrder(source))).isLessThan(FEW_PROBES);
        }
    }

    @Test
    void ordinaryKeysKeepTheFixedHash() {
        for (long[] keys : List.of(
                keys(i -> i),
                keys(i -> 1000 * i),
                keys(i -> ((1 + i % 7) << 32) | i),
                keys(i -> ((i / 141) << 32) | (i % 141)),
                new SplittableRandom(1).longs(COUNT).toArray())) {
            LongLongMap map = new LongLongMap();
            for (int round = 0; round < 10; round++) {
                probesToFill(map, keys);
                LongStream.of(keys).forEach(map::remove);
            }
            assertThat(map.bytes()).isEqualTo(new LongLongMap(COUNT).bytes());
        }
    }

    @Seeded
    void mapsWithDifferentSecretsActAsAHashMapAndKeepOneOrder(SplittableRandom random) {
        LongLongMap[] twins = {new LongLongMap(), new LongLongMap()};
        Map<Long, Long> model = new HashMap<>();
        for (int i = 1; i <= 4000; i++) {
            long key = withHash(random.nextInt(600));
            boolean removes = random.nextInt(3) == 0;
            for (LongLongMap map : twins) {
                assertEquals((long) model.getOrDefault(key, -1L), map.get(key, -1));
                if (removes) {
                    map.remove(key);
                } else {
                    map.put(key, i);
                }
            }
            model.compute(key, removes ? (k, v) -> null : (k, v) -> twins[0].get(k, -1));
            if (i % 250 == 0) {
                LongLongMap copy = new LongLongMap();
                copy.copyFrom(twins[1]);
                twins[1].clear();
                twins[1] = copy;
                List.of(twins).forEach(LongLongMap::trim);
                Map<Long, Long> seen = new HashMap<>();
                copy.forEach((k, v) -> assertThat(seen.put(k, v)).isNull());
                assertEquals(model, seen);
                assertEquals(twins[0].toString(), copy.toString());
            }
            if (i == 2000) {
                List.of(twins).forEach(LongLongMap::clear);
                model.clear();
            }
        }
        assertThat(twins[0].bytes()).isGreaterThan(new LongLongMap(twins[0].capacity()).bytes());
    }

    @Test
    void aVisitorMayReplaceValuesButNotAddOrRemove() {
        for (long[] keys : List.of(keys(i -> i - 1), keys(i -> withHash(i)))) {
            LongLongMap map = new LongLongMap();
            probesToFill(map, keys);
            map.forEach((key, value) -> map.put(key, 7));
            assertThat(LongStream.of(keys).map(key -> map.get(key, 0)).sum()).isEqualTo(7L * COUNT);
            assertThatThrownBy(() -> map.forEach((key, value) -> map.remove(key)))
                    .isInstanceOf(ConcurrentModificationException.class);
            assertThatThrownBy(() -> map.forEach((key, value) -> map.put(-5, 0)))
                    .hasMessageContaining("Collect the keys");
        }
    }
}
