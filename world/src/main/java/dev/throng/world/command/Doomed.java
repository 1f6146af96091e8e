package dev.throng.world.command;

import dev.throng.collections.LongList;
import dev.throng.collections.LongLongMap;

/** Entities that are to be destroyed. It becomes a set only when somebody asks, since most systems never do. */
final class Doomed {
    private final LongList entities = new LongList();
    private final LongLongMap set = new LongLongMap();
    private int filed;

    void add(long entity) {
        entities.add(entity);
    }

    /** After this, and until the next add, any number of threads may ask. */
    void file() {
        while (filed < entities.size()) {
            set.put(entities.get(filed++), 0);
        }
    }

    boolean contains(long entity) {
        file();
        return filed > 0 && set.containsKey(entity);
    }

    void clear() {
        while (filed > 0) {
            set.remove(entities.get(--filed));
        }
        entities.clear();
    }
}
