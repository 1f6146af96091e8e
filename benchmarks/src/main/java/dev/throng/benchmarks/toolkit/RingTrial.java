package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.collections.LongRing;
import dev.throng.collections.WhenFull;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.util.Random;
import org.agrona.collections.LongArrayQueue;

/** Passes values through a ring that holds the last thousand. */
abstract class RingTrial implements Trial {
    private static final int HELD = 1000;

    private final long[] values;

    RingTrial(int count) {
        values = new Random(1).longs(count, 0, Long.MAX_VALUE).toArray();
    }

    abstract void add(long value);

    abstract long removeOldest();

    abstract int size();

    @Override
    public final long run() {
        long sum = 0;
        for (long value : values) {
            add(value);
            if (size() > HELD) {
                sum += removeOldest();
            }
        }
        return sum;
    }

    static final class Throng extends RingTrial {
        private final LongRing ring = new LongRing(HELD + 1, WhenFull.GROW);

        Throng(int count) {
            super(count);
        }

        @Override
        void add(long value) {
            ring.add(value);
        }

        @Override
        long removeOldest() {
            return ring.removeOldest();
        }

        @Override
        int size() {
            return ring.size();
        }
    }

    static final class Fastutil extends RingTrial {
        private final LongArrayFIFOQueue ring = new LongArrayFIFOQueue(HELD + 1);

        Fastutil(int count) {
            super(count);
        }

        @Override
        void add(long value) {
            ring.enqueue(value);
        }

        @Override
        long removeOldest() {
            return ring.dequeueLong();
        }

        @Override
        int size() {
            return ring.size();
        }
    }

    static final class Agrona extends RingTrial {
        private final LongArrayQueue ring = new LongArrayQueue(HELD + 1, -1);

        Agrona(int count) {
            super(count);
        }

        @Override
        void add(long value) {
            ring.addLong(value);
        }

        @Override
        long removeOldest() {
            return ring.pollLong();
        }

        @Override
        int size() {
            return ring.size();
        }
    }
}
