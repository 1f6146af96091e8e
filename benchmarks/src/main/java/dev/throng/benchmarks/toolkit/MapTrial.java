package dev.throng.benchmarks.toolkit;

import dev.throng.benchmarks.harness.Trial;
import dev.throng.collections.IntIntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Random;
import org.agrona.collections.Hashing;
import org.agrona.collections.Int2IntHashMap;

/** Puts random keys in a map sized for them at its default load, looks up each and as many absent ones, and removes them. */
abstract class MapTrial implements Trial {
    private final int[] keys;

    MapTrial(int count) {
        keys = new Random(1).ints(2L * count).toArray();
    }

    abstract void put(int key, int value);

    abstract int get(int key);

    abstract void remove(int key);

    @Override
    public final long run() {
        for (int i = 0; i < keys.length; i += 2) {
            put(keys[i], i);
        }
        long sum = 0;
        for (int key : keys) {
            sum += get(key);
        }
        for (int i = 0; i < keys.length; i += 2) {
            remove(keys[i]);
        }
        return sum + get(keys[2]);
    }

    static final class Throng extends MapTrial {
        private final IntIntMap map;

        Throng(int count) {
            super(count);
            map = new IntIntMap(count);
        }

        @Override
        void put(int key, int value) {
            map.put(key, value);
        }

        @Override
        int get(int key) {
            return map.get(key, -1);
        }

        @Override
        void remove(int key) {
            map.remove(key);
        }
    }

    static final class Fastutil extends MapTrial {
        private final Int2IntOpenHashMap map;

        Fastutil(int count) {
            super(count);
            map = new Int2IntOpenHashMap(count);
            map.defaultReturnValue(-1);
        }

        @Override
        void put(int key, int value) {
            map.put(key, value);
        }

        @Override
        int get(int key) {
            return map.get(key);
        }

        @Override
        void remove(int key) {
            map.remove(key);
        }
    }

    static final class Agrona extends MapTrial {
        private final Int2IntHashMap map;

        Agrona(int count) {
            super(count);
            map = new Int2IntHashMap(count, Hashing.DEFAULT_LOAD_FACTOR, -1);
        }

        @Override
        void put(int key, int value) {
            map.put(key, value);
        }

        @Override
        int get(int key) {
            return map.get(key);
        }

        @Override
        void remove(int key) {
            map.remove(key);
        }
    }
}
