package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.collections.SparseSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.Random;
import org.agrona.collections.IntHashSet;

/**
 * Adds random ids, as small as entity indexes are, tests twice as many, removes half and clears. The peers have no sparse
 * set, so their hash sets do it, which would take any int.
 */
abstract class SetTrial implements Trial {
    private final int[] ids;

    SetTrial(int count) {
        ids = new Random(1).ints(2L * count, 0, 2 * count).toArray();
    }

    abstract boolean add(int id);

    abstract boolean contains(int id);

    abstract boolean remove(int id);

    abstract void clear();

    @Override
    public final long run() {
        long sum = 0;
        for (int i = 0; i < ids.length; i += 2) {
            sum += add(ids[i]) ? 1 : 0;
        }
        for (int id : ids) {
            sum += contains(id) ? 3 : 0;
        }
        for (int i = 0; i < ids.length; i += 4) {
            sum += remove(ids[i]) ? 7 : 0;
        }
        clear();
        return sum;
    }

    static final class Throng extends SetTrial {
        private final SparseSet set;

        Throng(int count) {
            super(count);
            set = new SparseSet(count);
        }

        @Override
        boolean add(int id) {
            return set.add(id);
        }

        @Override
        boolean contains(int id) {
            return set.contains(id);
        }

        @Override
        boolean remove(int id) {
            return set.remove(id);
        }

        @Override
        void clear() {
            set.clear();
        }
    }

    static final class Fastutil extends SetTrial {
        private final IntOpenHashSet set;

        Fastutil(int count) {
            super(count);
            set = new IntOpenHashSet(count);
        }

        @Override
        boolean add(int id) {
            return set.add(id);
        }

        @Override
        boolean contains(int id) {
            return set.contains(id);
        }

        @Override
        boolean remove(int id) {
            return set.remove(id);
        }

        @Override
        void clear() {
            set.clear();
        }
    }

    static final class Agrona extends SetTrial {
        private final IntHashSet set;

        Agrona(int count) {
            super(count);
            set = new IntHashSet(count);
        }

        @Override
        boolean add(int id) {
            return set.add(id);
        }

        @Override
        boolean contains(int id) {
            return set.contains(id);
        }

        @Override
        boolean remove(int id) {
            return set.remove(id);
        }

        @Override
        void clear() {
            set.clear();
        }
    }
}
