package dev.throng.game.order;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KeyOrderTest {
    @Property(tries = 150, seed = "1")
    void sortsAsTheJdksStableSortDoes(@ForAll long seed, @ForAll long varying, @ForAll @IntRange(max = 3000) int size) {
        long[] keys = new SplittableRandom(seed)
                .longs(size)
                .map(key -> (key & varying) - 9)
                .toArray();
        KeyOrder order = new KeyOrder();
        LongStream.of(keys).forEach(order::add);
        order.sort();
        assertThat(IntStream.range(0, size).mapToObj(order::item).toList())
                .isEqualTo(IntStream.range(0, size)
                        .boxed()
                        .sorted(Comparator.comparingLong(item -> keys[item]))
                        .toList());
    }
}
