package dev.throng.world.component;

import dev.throng.collections.Bits;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.FieldKind;
import dev.throng.world.column.Block;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;

/** Events, or removed values, in order. Each reader has a cursor, and a row is kept until every reader has passed it. */
public final class UnreadQueue {
    /** Says whether a reader is to hear that the entity in a row is losing the component. */
    public interface Interest {
        boolean includes(Table table, int row);
    }

    /** One system's place in an inbox. */
    public static final class Reader {
        public final String name;
        public int cursor;

        /** The rows that are there only for other readers. */
        public final Bits skipped = new Bits();

        public Interest interest = (table, row) -> true;

        Reader(String name) {
            this.name = name;
        }
    }

    public final Block block;
    public final List<Reader> readers = new ArrayList<>();

    /** For each row, the entity that lost the value; none for an event. */
    public final LongList entities = new LongList();

    /** The realm of each row when it was posted. Rows beyond its end have realm 0. */
    public final IntList realms = new IntList();

    /** How many rows it has ever dropped. */
    public long dropped;

    /** False if it only keeps what a save held for systems that this program lacks. It then takes no more rows. */
    public boolean isRead = true;

    public UnreadQueue(ComponentType<?> type) {
        block = new Block(type.fields(), 0);
    }

    /** Returns the entity that an event is about: that of its first entity field, or none. */
    public static long subject(ComponentType<?> event, Block events, int row) {
        for (int c = 0; c < event.fields().size(); c++) {
            if (event.fields().get(c).kind() == FieldKind.ENTITY) {
                return ((long[]) events.columns[c])[row];
            }
        }
        return Entity.NONE;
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

    public void post(Block source, int row, long entity, int realm) {
        if (realm != 0) {
            realms.resize(size(), 0);
            realms.add(realm);
        }
        post(source, row, entity);
    }

    /** Posts the value that an entity is losing, if any reader is to hear of it. */
    public void postRemoval(Block source, int sourceRow, Table table, int row) {
        boolean wanted = false;
        for (int i = 0; i < readers.size(); i++) {
            boolean hears = readers.get(i).interest.includes(table, row);
            readers.get(i).skipped.set(size(), !hears);
            wanted |= hears;
        }
        if (wanted) {
            post(source, sourceRow, table.entity(row), table.realm.id);
        } else {
            for (int i = 0; i < readers.size(); i++) {
                readers.get(i).skipped.clear(size());
            }
        }
    }

    public int realm(int row) {
        return row < realms.size() ? realms.get(row) : 0;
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
        for (int row = passed; row < realms.size(); row++) {
            realms.set(row - passed, realms.get(row));
        }
        realms.truncate(Math.max(0, realms.size() - passed));
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).cursor -= passed;
            Bits skipped = readers.get(i).skipped;
            for (int row = skipped.nextSet(0); row >= 0; row = skipped.nextSet(row + 1)) {
                skipped.clear(row);
                if (row >= passed) {
                    skipped.set(row - passed);
                }
            }
        }
    }

    public void clear() {
        dropped += size();
        block.release(0, size());
        entities.clear();
        realms.clear();
        for (int i = 0; i < readers.size(); i++) {
            readers.get(i).cursor = 0;
            readers.get(i).skipped.clear();
        }
    }

    public long bytes() {
        return block.bytes() + 8L * entities.capacity();
    }

    public void trim() {
        block.resize(size());
        entities.trim();
        realms.trim();
    }
}
