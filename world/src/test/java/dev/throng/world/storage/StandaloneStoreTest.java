package dev.throng.world.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.IntList;
import dev.throng.world.ComponentStore;
import dev.throng.world.fixture.Frozen;
import dev.throng.world.fixture.Frozen_;
import dev.throng.world.fixture.Garbage;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.Health_;
import dev.throng.world.fixture.Link;
import dev.throng.world.fixture.Link_;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StandaloneStoreTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoreAgreesWithAMap(boolean sparse) {
        SplittableRandom random = new SplittableRandom(7);
        ComponentStore<Link> store = sparse ? ComponentStore.sparse(Link_.TYPE) : ComponentStore.dense(Link_.TYPE);
        Map<Integer, Link> naive = new TreeMap<>();
        for (int step = 1; step < 20_000; step++) {
            int key = sparse ? random.nextInt(-200, 200) << 23 : random.nextInt(400);
            Link value = new Link(step, Collections.nCopies(step % 4, (long) step));
            switch (random.nextInt(4)) {
                case 0 -> assertThat(store.add(key, value)).isEqualTo(naive.putIfAbsent(key, value) == null);
                case 1 -> {
                    Link_.in(store).set(key, value.target(), value.others());
                    naive.put(key, value);
                }
                case 2 -> assertThat(store.remove(key)).isEqualTo(naive.remove(key) != null);
                default -> assertThat(store.has(key) ? store.get(key) : null).isEqualTo(naive.get(key));
            }
            if (step % 7000 == 0) {
                store.clear();
                naive.clear();
            }
        }
        assertThat(store.count()).isEqualTo(naive.size());
        assertThat(IntStream.of(store.keys(new IntList()).toArray()).sorted())
                .containsExactlyElementsOf(naive.keySet());
    }

    @Test
    void aTagStoreIsASetOfKeys() {
        ComponentStore<Frozen> store = ComponentStore.dense(Frozen_.TYPE);
        Frozen_.Access frozen = Frozen_.in(store);

        assertThat(List.of(frozen.add(1_000_000), frozen.add(3), frozen.add(3), frozen.remove(4), frozen.has(-1)))
                .containsExactly(true, true, false, false, false);
        assertThat(store.keys(new IntList()).toArray()).containsExactly(3, 1_000_000);
    }

    @Test
    void aFixedStoreRefusesWhatDoesNotFit() {
        ComponentStore<Health> dense = ComponentStore.dense(Health_.TYPE, 4);
        ComponentStore<Health> sparse = ComponentStore.sparse(Health_.TYPE, 1);
        sparse.set(Integer.MIN_VALUE, new Health(1));
        sparse.set(Integer.MIN_VALUE, new Health(2));

        assertThatThrownBy(() -> dense.add(4, new Health(1))).hasMessageContaining("0 to 3");
        assertThatThrownBy(() -> dense.add(-1, new Health(1))).hasMessageContaining("A sparse store takes any int");
        assertThatThrownBy(() -> dense.get(0)).hasMessageContaining("The key 0 has no Health");
        assertThatThrownBy(() -> sparse.add(0, new Health(1))).hasMessageContaining("full: its capacity is 1");
        assertThat(sparse.get(Integer.MIN_VALUE)).isEqualTo(new Health(2));
        assertThat(dense.count()).isZero();
    }

    @Test
    void aFixedStoreNeverAllocates() {
        for (ComponentStore<Health> store :
                List.of(ComponentStore.dense(Health_.TYPE, 1300), ComponentStore.sparse(Health_.TYPE, 1300))) {
            Health_.Access health = Health_.in(store);
            assertThat(Garbage.of(() -> {
                        for (int i = 0; i < 100; i++) {
                            health.add(health.count(), i);
                        }
                    }))
                    .isZero();
        }
    }
}
