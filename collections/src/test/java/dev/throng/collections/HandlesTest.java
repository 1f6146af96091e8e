package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.throng.collections.embed.HandleTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class HandlesTest {
    @Test
    void aSlotIsRetiredBeforeItsGenerationWraps() {
        Handles handles = new Handles();
        long last = Handles.NONE;
        for (int i = 0; i < Handles.MAX_GENERATION; i++) {
            last = handles.acquire(0);
            handles.release(last);
        }
        assertThat(Handles.toString(last)).isEqualTo("0v1048575");
        assertThat(Handles.toString(handles.acquire(0))).isEqualTo("1v1");
    }

    @Seeded
    void handlesActAsAMapWhoseKeysNeverReturn(SplittableRandom random) {
        HandleTable handles = new HandleTable();
        Map<Long, Long> model = new HashMap<>();
        List<Long> issued = new ArrayList<>(List.of(Handles.NONE, -1L, 1L << 32 | 5000, 3L));
        for (int i = 0; i < 2000; i++) {
            long handle = issued.get(issued.size() - 1 - random.nextInt(Math.min(issued.size(), 20)));
            long payload = random.nextLong(1L << Handles.PAYLOAD_BITS);
            assertEquals(model.getOrDefault(handle, -1L), handles.payload(handle));
            long mismatch = handles.mismatch(handle, payload);
            assertEquals(
                    model.getOrDefault(handle, -1L), mismatch >>> Handles.PAYLOAD_BITS == 0 ? mismatch ^ payload : -1);
            if (random.nextInt(3) == 0) {
                handle = handles.acquire(payload);
                assertThat(issued.contains(handle)).isFalse();
                issued.add(handle);
                model.put(handle, payload);
            } else if (random.nextInt(4) > 0) {
                assertEquals(model.remove(handle) != null, handles.release(handle));
            } else if (model.replace(handle, payload) != null) {
                handles.setPayloadAt(Handles.index(handle), payload);
                handles.trim();
            }
            assertEquals(model.size(), handles.size());
        }
        Map<Long, Long> bySlot = new HashMap<>();
        for (int slot = 0; slot < handles.slotCount(); slot++) {
            bySlot.put(handles.handleAt(slot), handles.payloadAt(slot));
        }
        bySlot.remove(Handles.NONE, -1L);
        assertEquals(model, bySlot);
    }

    @Seeded
    void acquiringManyIsAcquiringOneByOne(SplittableRandom random) {
        HandleTable many = new HandleTable();
        HandleTable single = new HandleTable();
        for (int round = 0; round < 20; round++) {
            int[] indexes = new int[2 + random.nextInt(40)];
            many.acquireMany(100L * round, indexes.length - 2, indexes, 2);
            long[] handles = new long[indexes.length];
            for (int i = 2; i < indexes.length; i++) {
                handles[i] = single.acquire(100L * round + i - 2);
                assertEquals(handles[i], many.handleAt(indexes[i]));
                assertEquals(single.payload(handles[i]), many.payload(handles[i]));
            }
            for (long handle : handles) {
                if (random.nextBoolean()) {
                    assertEquals(single.release(handle), many.release(handle));
                }
            }
            assertEquals(single.size(), many.size());
        }
    }

    @Test
    void aRestoredCopyGivesOutTheSameHandles() {
        Handles handles = new Handles();
        handles.release(handles.acquire(0));
        Handles snapshot = new Handles();
        snapshot.copyFrom(handles);
        long[] first = {handles.acquire(0), handles.acquire(0), handles.acquire(0)};
        handles.copyFrom(snapshot);
        assertThat(handles.contains(first[2])).isFalse();
        assertThat(first).containsExactly(handles.acquire(0), handles.acquire(0), handles.acquire(0));
    }

    @Test
    void aPayloadBelongsToItsHandleAndNotItsSlot() {
        Handles handles = new Handles();
        long dead = handles.acquire(1);
        handles.release(dead);
        long live = handles.acquire(2);
        handles.setPayload(live, 3);
        assertThatThrownBy(() -> handles.setPayload(dead, 4)).isInstanceOf(IllegalArgumentException.class);
        assertThat(List.of(handles.payload(dead), handles.payload(live), handles.handleAt(0)))
                .containsExactly(-1L, 3L, live);
        assertThat(List.of(handles.size(), handles.slotCount())).containsExactly(1, 1);
    }

    @Test
    void misuseIsNamedAndChangesNothing() {
        Handles handles = new Handles();
        long dead = handles.acquire(0);
        handles.release(dead);
        assertThatThrownBy(() -> handles.acquire(-1)).hasMessageContaining("payload -1");
        assertThatThrownBy(() -> handles.setPayload(dead, 1)).hasMessageContaining("0v1 is not live");
        assertThatThrownBy(() -> handles.ensureCapacity(Handles.MAX_SLOTS + 1)).hasMessageContaining("the limit is");
        assertThat(Handles.toString(handles.acquire(0))).isEqualTo("0v2");
    }
}
