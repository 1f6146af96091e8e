package dev.throng.world.event;

import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import java.util.ArrayList;
import java.util.List;

/** Events, or removed values, in order. Each reader has a cursor, and a row is kept until every reader has passed it. */
public final class Inbox {
    /** One system's place in an inbox. */
    public static final class Reader {
        public final String name;
        public int cursor;

        Reader(String name) {
            this.name = name;
        }
    }

    public final Block block;
    public final List<Reader> readers = new ArrayList<>();

    /** For each row, the entity that lost the value; none for an event. */
    public final LongList entities = new LongList();

    /** How many rows it has ever dropped. */
    public long dropped;

    public Inbox(ComponentType<?> type) {
        block = new Block(type.fields(), 0);
    }

    public Reader addReader(String name) {
        Reader reader = new Reader(name);
        readers.add(reader);
        return reader;
    }

    public int size() {
        return entities.size();
    }

    public void post(Block source, int row, long entity) {
        block.ensure(size() + 1);
        source.copy(row, block, size());
        entities.add(entity);
    }

    /** Drops the rows that every reader has passed. */
    public void compact() {
        int passed = size();
        for (int i = 0; i < readers.size(); i++) {
            passed = Math.min(passed, readers.get(i).cursor);
        }
        drop(passed);
    }

    /** Drops the first rows, which every reader must have passed. */
    public void drop(int passed) {
        if (passed == 0) {
            return;
        }
        dropped += passed;
        int kept = size() - passed;
        block.copy(passed, block, 0, kept);
        block.release(kept, size());
        for (int row = 0; row < kept; row++) {
            entities.set(row, entities.get(passed + row));
        }
        entities.truncate(kept);
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).cursor -= passed;
        }
    }

    public void clear() {
        dropped += size();
        block.release(0, size());
        entities.clear();
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).cursor = 0;
        }
    }

    public long bytes() {
        return block.bytes() + 8L * entities.capacity();
    }

    public void trim() {
        block.resize(size());
        entities.trim();
    }
}
