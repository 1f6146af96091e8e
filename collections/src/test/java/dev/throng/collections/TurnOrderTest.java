package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TurnOrderTest {
    private final TurnOrder order = new TurnOrder();

    @Seeded
    void eachRoundIsAStableSortByInitiative(SplittableRandom random) {
        List<Long> model = new ArrayList<>();
        Map<Long, Integer> initiatives = new HashMap<>();
        for (long actor = -1; actor < 40; actor++) {
            initiatives.put(actor, random.nextInt(-3, 4));
            order.add(actor, initiatives.get(actor));
            model.add(actor);
        }
        for (int round = 1; round < 30; round++) {
            model.sort(Comparator.comparing(initiatives::get, Comparator.reverseOrder()));
            for (long actor : model) {
                assertEquals(actor, order.peek());
                assertEquals(actor, order.next());
                assertEquals(round, order.round());
                assertEquals((double) initiatives.get(actor), order.initiative(actor));
            }
            assertThat(order.remove(model.remove(random.nextInt(model.size())))).isTrue();
            long changed = model.remove(random.nextInt(model.size()));
            initiatives.put(changed, random.nextInt(-3, 4));
            order.setInitiative(changed, initiatives.get(changed));
            model.add(changed);
        }
    }

    @Test
    void changesWithinARoundGiveNobodyTwoTurns() {
        order.add(1, 20);
        order.add(2, 10);
        order.add(3, 5);
        assertThat(order.next()).isOne();
        order.add(4, 30);
        order.add(5, 7);
        order.setInitiative(1, 0);
        order.setInitiative(3, 99);
        order.remove(2);
        assertThat(order.waiting()).isEqualTo(2);
        assertThat(IntStream.range(0, 6).mapToLong(turn -> order.next())).containsExactly(3L, 5L, 3L, 4L, 5L, 1L);
    }

    @Test
    void misuseIsNamedAndChangesNothing() {
        assertThatThrownBy(order::next).hasMessageContaining("turn order is empty");
        assertThatThrownBy(() -> order.add(7, Double.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> order.setInitiative(7, 1)).hasMessageContaining("7 is not in");
        assertThat(order.remove(7)).isFalse();
        order.add(7, 1);
        assertThatThrownBy(() -> order.add(7, 2)).hasMessageContaining("7 is already in");
        assertThat(order.size()).isOne();
    }
}
