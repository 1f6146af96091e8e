package dev.throng.world.persist;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A list that keeps its elements when it is cleared, so that filling it again makes no garbage. */
final class Pool<T> {
    private final List<T> items = new ArrayList<>();
    private final Supplier<T> factory;
    private int size;

    Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Appends an element, which may hold what it did last time. */
    T next() {
        if (size == items.size()) {
            items.add(factory.get());
        }
        return items.get(size++);
    }

    T get(int position) {
        return items.get(position);
    }

    int size() {
        return size;
    }

    void clear() {
        size = 0;
    }
}
