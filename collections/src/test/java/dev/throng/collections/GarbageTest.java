package dev.throng.collections;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class GarbageTest {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final IntList list = new IntList();
    private final IntList neighbours = new IntList();
    private final LongRing ring = new LongRing(50, WhenFull.OVERWRITE);
    private final ObjectRing<Object> objects = new ObjectRing<>(1, WhenFull.GROW);
    private final Bits bits = new Bits();
    private final IntIntMap map = new IntIntMap();
    private final SparseFloatMap sparse = new SparseFloatMap();
    private final ObjectPriorityQueue<Object> queue = new ObjectPriorityQueue<>();
    private final Scheduler scheduler = new Scheduler();
    private final LongConsumer handler = ring::add;
    private final TurnOrder turns = new TurnOrder();
    private final ObjectPool<Object> pool = new ObjectPool<>(Object::new);
    private final Slab<Object> slab = new Slab<>(Object::new, 300);
    private final FloatGrid grid = new FloatGrid(300, 3);

    @Test
    void steadyUseAllocatesNothing() {
        for (int round = 0; round < 5; round++) {
            useEverything(round);
        }
        // The JVM itself allocates on this thread now and then, when it asks for a method to be compiled.
        int roundsWithGarbage = 0;
        for (int round = 5; round < 105; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            useEverything(round);
            roundsWithGarbage += threads.getCurrentThreadAllocatedBytes() == before ? 0 : 1;
        }
        assertThat(roundsWithGarbage).isLessThan(25);
    }

    private void useEverything(int round) {
        for (int i = 0; i < 300; i++) {
            grid.neighbours(i, 1, Neighbours.EIGHT, neighbours);
            objects.add(pool.take());
            queue.add(slab.get(slab.take()), i % 7);
            bits.toggle(i);
            map.put(round * 300 + i, i);
            sparse.put(i, i);
            scheduler.after(i % 5, i);
            turns.add(i, i % 9);
        }
        scheduler.advance(5, handler);
        for (int i = 0; i < 300; i++) {
            pool.release(objects.removeOldest());
            queue.removeFirst();
            map.remove(round * 300 + i);
            turns.remove(turns.next());
        }
        list.clear();
        for (int i = 0; i < 5000; i++) {
            list.add(i % 1000);
        }
        list.sort();
        sparse.clear();
        slab.releaseAll();
    }
}
