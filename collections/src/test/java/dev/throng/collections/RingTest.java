package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RingTest {
    @Seeded
    void ringsActAsAnArrayDeque(SplittableRandom random) {
        for (WhenFull whenFull : WhenFull.values()) {
            int capacity = 1 + random.nextInt(12);
            LongRing longs = new LongRing(capacity, whenFull);
            ObjectRing<Long> objects = new ObjectRing<>(capacity, whenFull);
            // The counters wrap during the test.
            longs.head = longs.tail = objects.head = objects.tail = Integer.MAX_VALUE - 5;
            ArrayDeque<Long> model = new ArrayDeque<>();
            for (int i = 0; i < 600; i++) {
                int count = random.nextInt(Math.min(3, model.size()) + 1);
                switch (model.isEmpty() ? 0 : random.nextInt(12)) {
                    case 1 ->
                        assertThat(model.removeFirst())
                                .isEqualTo(longs.removeOldest())
                                .isEqualTo(objects.removeOldest());
                    case 2 ->
                        assertThat(model.removeLast())
                                .isEqualTo(longs.removeNewest())
                                .isEqualTo(objects.removeNewest());
                    case 3 -> {
                        IntStream.range(0, count).forEach(unused -> model.removeFirst());
                        List.of(longs, objects).forEach(ring -> ring.dropOldest(count));
                    }
                    case 4 -> {
                        IntStream.range(0, count).forEach(unused -> model.removeLast());
                        List.of(longs, objects).forEach(ring -> ring.dropNewest(count));
                    }
                    default -> {
                        long value = random.nextLong();
                        if (whenFull == WhenFull.OVERWRITE && model.size() == capacity) {
                            model.removeFirst();
                        }
                        boolean added = (whenFull == WhenFull.GROW || model.size() < capacity) && model.add(value);
                        assertEquals(added, longs.add(value));
                        assertEquals(added, objects.add(value));
                    }
                }
                if (i == 300) {
                    capacity += 5;
                    longs.ensureCapacity(capacity);
                    objects.ensureCapacity(capacity);
                }
                assertEquals(model.toString(), longs.toString());
                assertEquals(model.toString(), objects.toString());
                int index = 0;
                for (long value : model) {
                    assertEquals(value, longs.oldest(index++));
                    assertEquals(value, longs.newest(model.size() - index));
                    assertEquals(value, objects.newest(model.size() - index));
                }
            }
        }
    }

    @Test
    void aComboIsFoundAcrossTheWrap() {
        IntRing keys = new IntRing(4, WhenFull.OVERWRITE);
        IntStream.rangeClosed(1, 6).forEach(keys::add);
        assertThat(keys.endsWith(new int[] {4, 5, 6})).isTrue();
        assertThat(keys.endsWith(new int[] {4, 5})).isFalse();
        assertThat(keys.endsWith(new int[] {6, 3, 4, 5, 6})).isFalse();
    }

    @Test
    void misuseIsRefused() {
        FloatRing ring = new FloatRing(2, WhenFull.REFUSE);
        ring.add(1);
        assertThatThrownBy(() -> ring.newest(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> ring.dropNewest(2)).isInstanceOf(IndexOutOfBoundsException.class);
        ring.clear();
        assertThatThrownBy(ring::removeOldest).hasMessageContaining("ring is empty");
        assertThatThrownBy(() -> new DoubleRing(0, WhenFull.GROW)).hasMessageContaining("but is 0");
    }
}
