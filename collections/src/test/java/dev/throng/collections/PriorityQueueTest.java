package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PriorityQueueTest {
    private static final double[] PRIORITIES = {
        Double.NEGATIVE_INFINITY,
        -Double.MAX_VALUE,
        -1,
        -Double.MIN_VALUE,
        -0.0,
        0,
        Double.MIN_VALUE,
        1,
        Math.nextUp(1.0),
        Double.POSITIVE_INFINITY
    };

    private record Entry(long id, double priority, int time) {}

    private final PriorityQueue<Entry> model = new PriorityQueue<>(
            Comparator.comparingDouble((Entry entry) -> entry.priority + 0.0).thenComparingInt(Entry::time));

    @Seeded
    void aHeapActsAsTheJdksQueueWithStableTies(SplittableRandom random) {
        // The sequence numbers run out during the test.
        IndexedHeap heap = new IndexedHeap(IndexedHeap.MAX_SEQUENCE - 500);
        int ids = 1 + random.nextInt(600);
        for (int time = 0; time < 5000; time++) {
            int id = random.nextInt(ids);
            int choice = random.nextInt(5);
            if (choice == 0 && !model.isEmpty()) {
                assertEquals(model.element().priority, heap.priority(heap.first()), 0);
                assertEquals(model.remove().id, heap.removeFirst());
            } else if (choice == 1) {
                assertEquals(forget(id), heap.remove(id));
            } else {
                assertEquals(forget(id), heap.contains(id));
                double priority = priority(random);
                model.add(new Entry(id, priority, time));
                heap.set(id, priority);
            }
            assertEquals(model.size(), heap.size());
            if (time == 3000) {
                model.clear();
                heap.clear();
            }
        }
        while (!model.isEmpty()) {
            assertEquals(model.remove().id, heap.removeFirst());
        }
    }

    @Seeded
    void ticketsReachOnlyTheirOwnValues(SplittableRandom random) {
        LongPriorityQueue longs = new LongPriorityQueue();
        ObjectPriorityQueue<String> objects = new ObjectPriorityQueue<>();
        List<Long> tickets = new ArrayList<>();
        for (int time = 0; time < 2000; time++) {
            double priority = priority(random);
            int value = tickets.size() - 1 - random.nextInt(Math.min(tickets.size(), 50) + 1);
            long ticket = value < 0 ? 0 : tickets.get(value);
            switch (model.isEmpty() ? 0 : random.nextInt(6)) {
                case 1 -> {
                    assertEquals(model.element().priority, longs.firstPriority(), 0);
                    assertEquals(model.element().id, longs.first());
                    assertEquals("v" + model.element().id, objects.removeFirst());
                    assertEquals(model.remove().id, longs.removeFirst());
                }
                case 2 ->
                    assertThat(forget(value)).isEqualTo(longs.remove(ticket)).isEqualTo(objects.remove(ticket));
                case 3 ->
                    assertThat(forget(value) && model.add(new Entry(value, priority, time)))
                            .isEqualTo(longs.setPriority(ticket, priority))
                            .isEqualTo(objects.setPriority(ticket, priority));
                default -> {
                    model.add(new Entry(tickets.size(), priority, time));
                    objects.add("v" + tickets.size(), priority);
                    tickets.add(longs.add(tickets.size(), priority));
                }
            }
            if (time % 700 == 699) {
                model.clear();
                longs.clear();
                objects.clear();
            }
            assertEquals(model.size(), objects.size());
        }
    }

    @Test
    void misuseIsNamedAndChangesNothing() {
        IntPriorityQueue queue = new IntPriorityQueue();
        assertThatThrownBy(queue::first).hasMessageContaining("queue is empty");
        assertThatThrownBy(() -> queue.add(1, Double.NaN)).hasMessageContaining("NaN");
        long ticket = queue.add(7, 1);
        assertThatThrownBy(() -> queue.setPriority(ticket, Double.NaN)).hasMessageContaining("NaN");
        assertThat(queue.priority(ticket)).isOne();
        assertThat(queue.removeFirst()).isEqualTo(7);
        assertThatThrownBy(() -> queue.get(ticket)).hasMessageContaining("0v1 is not in the queue");
        assertThatThrownBy(() -> new IndexedHeap().set(-1, 0)).hasMessageContaining("but is -1");
    }

    private boolean forget(long id) {
        return model.removeIf(entry -> entry.id == id);
    }

    private static double priority(SplittableRandom random) {
        return random.nextBoolean() ? PRIORITIES[random.nextInt(PRIORITIES.length)] : random.nextInt(-20, 20);
    }
}
