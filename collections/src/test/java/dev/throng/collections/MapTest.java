package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MapTest {
    @Seeded
    void mapsActAsAHashMap(SplittableRandom random) {
        int[] keys = random.ints(4 + random.nextInt(300)).toArray();
        System.arraycopy(new int[] {0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE}, 0, keys, 0, 4);
        IntIntMap ints = new IntIntMap();
        LongLongMap longs = new LongLongMap();
        Map<Integer, Integer> model = new HashMap<>();
        for (int i = 0; i < 8000; i++) {
            int key = keys[random.nextInt(keys.length)];
            long wide = (long) key << 32;
            int value = random.nextInt(-5, 1000);
            assertEquals(model.getOrDefault(key, -7), ints.get(key, -7));
            assertEquals((long) model.getOrDefault(key, -7), longs.get(wide, -7));
            assertEquals(model.containsKey(key), ints.containsKey(key));
            if (random.nextInt(4) <= i / 1000 % 3) {
                assertEquals(model.containsKey(key), longs.remove(wide));
                assertEquals(model.remove(key) != null, ints.remove(key));
            } else if (random.nextBoolean()) {
                model.put(key, value);
                ints.put(key, value);
                longs.put(wide, value);
            } else {
                assertEquals(model.merge(key, value, Integer::sum), ints.addTo(key, value));
                assertEquals((long) model.get(key), longs.addTo(wide, value));
            }
            assertEquals(model.size(), ints.size());
            if (i % 97 == 0) {
                IntIntMap copy = new IntIntMap(random.nextInt(500));
                copy.put(0, 1);
                copy.copyFrom(ints);
                assertEquals(ints.toString(), copy.toString());
                ints.clear();
                assertThat(ints).hasToString("{}");
                ints = copy;
                ints.trim();
                Map<Integer, Integer> seen = new HashMap<>();
                ints.forEach((k, v) -> assertThat(seen.put(k, v)).isNull());
                assertEquals(model, seen);
            }
        }
    }

    @Test
    void theCapacityAskedForIsThere() {
        for (int capacity = 0; capacity < 200; capacity++) {
            IntIntMap map = new IntIntMap();
            map.ensureCapacity(capacity);
            long bytes = map.bytes();
            for (int key = 1; key <= capacity; key++) {
                map.put(key, key);
            }
            assertThat(map.bytes()).isEqualTo(bytes).isBetween(8L * capacity, 32 + 22L * capacity);
        }
        assertThatThrownBy(() -> new IntIntMap(IntIntMap.MAX_SIZE + 1)).hasMessageContaining("the limit is");
    }
}
