package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.collections.IndexedHeap;
import it.unimi.dsi.fastutil.doubles.DoubleHeapIndirectPriorityQueue;
import java.util.Random;

/**
 * A queue of timers, a tenth as many as the operations. In each, the first timer is taken and set again for later, and
 * every fourth time another one changes. Agrona has no priority queue, and of fastutil's only the indirect ones can change
 * a priority.
 */
abstract class QueueTrial implements Trial {
    private final double[] delays;
    private final int timers;

    QueueTrial(int count) {
        delays = new Random(1).doubles(count).toArray();
        timers = count / 10;
    }

    abstract void add(int id, double priority);

    abstract void change(int id, double priority);

    abstract int removeFirst();

    @Override
    public final long run() {
        for (int id = 0; id < timers; id++) {
            add(id, delays[id]);
        }
        long sum = 0;
        for (int i = 0; i < delays.length; i++) {
            double now = (double) i / timers;
            int id = removeFirst();
            sum = 31 * sum + id;
            add(id, now + delays[i]);
            if (i % 4 == 0) {
                change((int) (delays[i] * timers), now + delays[i + 1]);
            }
        }
        for (int left = timers; left > 0; left--) {
            sum = 31 * sum + removeFirst();
        }
        return sum;
    }

    static final class Throng extends QueueTrial {
        private final IndexedHeap queue = new IndexedHeap();

        Throng(int count) {
            super(count);
        }

        @Override
        void add(int id, double priority) {
            queue.set(id, priority);
        }

        @Override
        void change(int id, double priority) {
            queue.set(id, priority);
        }

        @Override
        int removeFirst() {
            return queue.removeFirst();
        }
    }

    static final class Fastutil extends QueueTrial {
        private final double[] priorities;
        private final DoubleHeapIndirectPriorityQueue queue;

        Fastutil(int count) {
            super(count);
            priorities = new double[count / 10];
            queue = new DoubleHeapIndirectPriorityQueue(priorities);
        }

        @Override
        void add(int id, double priority) {
            priorities[id] = priority;
            queue.enqueue(id);
        }

        @Override
        void change(int id, double priority) {
            priorities[id] = priority;
            queue.changed(id);
        }

        @Override
        int removeFirst() {
            return queue.dequeue();
        }
    }
}
