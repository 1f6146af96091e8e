package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RecyclerTest {
    @Seeded
    void aPoolNeverLendsAnObjectTwice(SplittableRandom random) {
        ObjectPool<int[]> pool = new ObjectPool<>(() -> new int[1], 20);
        pool.onTake(object -> assertEquals(1, ++object[0]));
        pool.onRelease(object -> assertEquals(0, --object[0]));
        List<int[]> held = new ArrayList<>();
        int peak = 0;
        for (int i = 0; i < 500; i++) {
            if (held.isEmpty() || random.nextInt(5) < 3) {
                int[] object = pool.tryTake();
                assertEquals(held.size() < 20, object != null && held.add(object));
            } else {
                pool.release(held.remove(random.nextInt(held.size())));
            }
            peak = Math.max(peak, held.size());
            assertThat(List.of(pool.inUse(), pool.idle(), pool.created(), pool.peak()))
                    .isEqualTo(List.of(held.size(), peak - held.size(), peak, peak));
        }
        pool.releaseAll();
        assertThat(held).allMatch(object -> object[0] == 0);
    }

    @Seeded
    void aSlabActsAsAMapFromLiveHandles(SplittableRandom random) {
        int cap = 1 + random.nextInt(20);
        Slab<Object> slab = new Slab<>(Object::new, cap);
        Map<Integer, Object> model = new HashMap<>();
        List<Integer> issued = new ArrayList<>(List.of(Slab.NONE, -1));
        for (int i = 0; i < 1000; i++) {
            int handle = issued.get(issued.size() - 1 - random.nextInt(Math.min(issued.size(), 2 * cap)));
            assertEquals(model.containsKey(handle), slab.contains(handle));
            if (model.containsKey(handle)) {
                assertThat(slab.get(handle)).isSameAs(model.remove(handle));
                slab.release(handle);
            } else if (model.size() < cap) {
                handle = slab.take();
                assertThat(issued.contains(handle) || model.containsValue(slab.get(handle)))
                        .isFalse();
                issued.add(handle);
                model.put(handle, slab.get(handle));
            } else {
                assertEquals(Slab.NONE, slab.tryTake());
            }
            Set<Integer> live = new HashSet<>();
            for (int h = slab.next(Slab.NONE); h != Slab.NONE; h = slab.next(h)) {
                live.add(h);
            }
            assertEquals(model.keySet(), live);
        }
    }

    @Test
    void aSlabsHandleStaysPositiveWhenItsCountComesRound() {
        Slab<Object> slab = new Slab<>(Object::new, Slab.MAX_CAP);
        Set<Integer> handles = new HashSet<>();
        for (int i = 0; i < 2000; i++) {
            int handle = slab.take();
            handles.add(handle);
            slab.release(handle);
        }
        assertThat(handles).hasSize(511).allMatch(handle -> handle > 0);
    }

    @Test
    void aDoubleReleaseAndAStrangerAreRefused() {
        ObjectPool<List<String>> pool = new ObjectPool<>(ArrayList::new, 1);
        List<String> list = pool.take();
        assertThatThrownBy(pool::take).hasMessageContaining("All 1 objects are in use");
        assertThatThrownBy(() -> pool.release(new ArrayList<>())).hasMessageContaining("did not come from this pool");
        pool.release(list);
        assertThatThrownBy(() -> pool.release(list)).hasMessageContaining("already released");
        assertThat(pool.idle()).isOne();

        Slab<Object> slab = new Slab<>(Object::new, 1);
        int stale = slab.take();
        slab.release(stale);
        int fresh = slab.take();
        assertThatThrownBy(() -> slab.release(stale)).hasMessageContaining("already released");
        assertThat(slab.contains(fresh)).isTrue();
    }

    @Test
    void aFailedHookLosesNoObject() {
        ObjectPool<List<String>> pool = new ObjectPool<>(ArrayList::new, 3);
        pool.onRelease(list -> list.remove(0));
        pool.prewarm(2);
        assertThatThrownBy(() -> pool.release(pool.take())).isInstanceOf(IndexOutOfBoundsException.class);
        pool.onTake(list -> list.remove(0));
        assertThatThrownBy(pool::take).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(pool.idle()).isEqualTo(2);
    }

    @Test
    void badSettingsAreNamed() {
        assertThatThrownBy(() -> new Slab<>(Object::new, 0)).hasMessageContaining("but is 0");
        assertThatThrownBy(() -> new ObjectPool<>(Object::new, 2).prewarm(3)).hasMessageContaining("the cap is 2");
        assertThatThrownBy(() -> new ObjectPool<>(() -> "same").prewarm(2)).hasMessageContaining("returned same twice");
    }
}
