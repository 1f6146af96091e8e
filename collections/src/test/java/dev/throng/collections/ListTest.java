package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ListTest {
    @Seeded
    void aListActsAsAnArrayList(SplittableRandom random) {
        IntList list = new IntList();
        List<Integer> model = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            int value = random.nextInt(-20, 20);
            int at = random.nextInt(Math.max(1, model.size()));
            switch (model.isEmpty() ? 0 : random.nextInt(16)) {
                case 1 -> assertEquals(model.remove(model.size() - 1), list.removeLast());
                case 2 -> assertEquals(model.remove(at), list.removeAt(at));
                case 3 -> {
                    Collections.swap(model, at, model.size() - 1);
                    assertEquals(model.remove(model.size() - 1), list.swapRemove(at));
                }
                case 4 -> {
                    assertEquals(model.set(at, value), list.get(at));
                    list.set(at, value);
                }
                case 5 -> {
                    model.add(at + (value & 1), value);
                    list.insert(at + (value & 1), value);
                }
                case 6 -> {
                    model.subList(at, model.size()).clear();
                    list.truncate(at);
                }
                case 7 -> {
                    Collections.sort(model);
                    list.sort();
                }
                case 8 -> {
                    Collections.reverse(model);
                    list.reverse();
                }
                case 9 -> {
                    model.addAll(List.copyOf(model));
                    list.addAll(list);
                }
                case 10 -> {
                    model.addAll(Collections.nCopies(5, value));
                    model.subList(at + 5, model.size()).clear();
                    list.resize(at + 5, value);
                }
                case 11 -> {
                    IntList copy = IntList.of(1, 2, 3);
                    copy.copyFrom(list);
                    copy.trim();
                    assertEquals(model.size(), copy.capacity());
                    list.clear();
                    list = copy;
                }
                default -> {
                    model.add(value);
                    list.add(value);
                }
            }
            assertEquals(model.toString(), list.toString());
            assertEquals(model.indexOf(value), list.indexOf(value));
        }
    }

    @Seeded
    void aLongListSortsAsAnArrayDoes(SplittableRandom random) {
        double[] odd = {Double.NaN, -0.0, 0, Double.NEGATIVE_INFINITY};
        double[] values = random.doubles(random.nextInt(3000), -1, 1)
                .map(value -> random.nextInt(9) == 0 ? odd[random.nextInt(4)] : value)
                .toArray();
        Arrays.sort(values, 0, random.nextInt(values.length + 1));
        DoubleList list = DoubleList.of(values);
        list.sort();
        Arrays.sort(values);
        assertEquals(Arrays.toString(values), list.toString());
    }

    @Test
    void everyTypeKeepsItsWholeValues() {
        assertThat(LongList.of(1, Long.MIN_VALUE).last()).isEqualTo(Long.MIN_VALUE);
        assertThat(FloatList.of(0f, Float.NaN).indexOf(Float.NaN)).isOne();
        assertThat(DoubleList.of(0.1).contains(0.1f)).isFalse();
    }

    @Test
    void spareCapacityCannotBeReached() {
        IntList list = new IntList(8);
        assertThatThrownBy(list::removeLast).isInstanceOf(NoSuchElementException.class);
        assertThatThrownBy(() -> list.get(0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.truncate(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.insert(1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> list.ensureCapacity(Integer.MAX_VALUE)).hasMessageContaining("2147483647");
        assertThatThrownBy(() -> new IntList(-1)).hasMessageContaining("but is -1");
        assertThat(list.isEmpty()).isTrue();
    }
}
