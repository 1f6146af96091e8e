package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SparseSetTest {
    @Seeded
    void setsAndMapsActAsAHashMapInPackedOrder(SplittableRandom random) {
        SparseSet set = new SparseSet();
        SparseLongMap map = new SparseLongMap(random.nextInt(50));
        Map<Integer, Long> model = new HashMap<>();
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            int id = random.nextInt(100);
            long value = random.nextLong();
            assertEquals(order.indexOf(id), set.indexOf(id));
            assertEquals(model.containsKey(id), map.containsKey(id));
            assertEquals(model.getOrDefault(id, -1L), map.get(id, -1));
            if (random.nextInt(200) == 0) {
                set.clear();
                map.clear();
                model.clear();
                order.clear();
            } else if (random.nextBoolean()) {
                map.put(id, value);
                boolean added = model.put(id, value) == null && order.add(id);
                assertEquals(added, set.add(id));
            } else {
                assertEquals(model.containsKey(id), set.remove(id));
                assertEquals(model.containsKey(id), map.remove(id));
                if (model.remove(id) != null) {
                    Collections.swap(order, order.indexOf(id), order.size() - 1);
                    order.remove(order.size() - 1);
                }
            }
            assertEquals(order.toString(), set.toString());
            assertEquals(order.size(), map.size());
            for (int at = 0; at < map.size(); at++) {
                assertEquals(order.get(at), map.keyAt(at));
                assertEquals(model.get(order.get(at)), map.valueAt(at));
            }
        }
    }

    @Test
    void anIdOutOfRangeIsAbsentAndCannotBeAdded() {
        SparseFloatMap map = new SparseFloatMap();
        for (int id : new int[] {-1, SparseSet.MAX_ID + 1}) {
            assertThatThrownBy(() -> map.put(id, 1)).hasMessageContaining("but is " + id);
            assertThat(map.containsKey(id) || map.remove(id)).isFalse();
        }
        assertThat(map.isEmpty()).isTrue();
    }
}
