package dev.throng.world.persist;

import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStores;
import dev.throng.world.component.UnreadQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The events or removals that simulation systems had yet to read, and how far each had come. */
final class UnreadImage {
    final IntList realms = new IntList();

    // As in a record: a reader's first entry is its cursor, and any others are the rows that it skips.
    private final List<String> readers = new ArrayList<>();
    private final IntList cursors = new IntList();
    private final LongList entities = new LongList();
    private @Nullable ComponentType<?> type;
    private Block rows = new Block(List.of(), 0);

    void capture(ComponentType<?> of, UnreadQueue inbox) {
        if (!of.equals(type)) {
            type = of;
            rows = new Block(type.fields(), 0);
        }
        rows.ensure(inbox.size());
        inbox.block.copy(0, rows, 0, inbox.size());
        entities.copyFrom(inbox.entities);
        realms.copyFrom(inbox.realms);
        readers.clear();
        cursors.clear();
        for (int i = 0; i < inbox.readers.size(); i++) {
            UnreadQueue.Reader reader = inbox.readers.get(i);
            for (int row = reader.cursor, from = row; row >= 0; row = reader.skipped.nextSet(from), from = row + 1) {
                readers.add(reader.name);
                cursors.add(row);
            }
        }
    }

    void renameReaders(Function<String, List<String>> heirs) {
        List<String> saved = List.copyOf(readers);
        int[] rows = cursors.toArray();
        readers.clear();
        cursors.clear();
        for (int i = 0; i < rows.length; i++) {
            for (String heir : heirs.apply(saved.get(i))) {
                readers.add(heir);
                cursors.add(rows[i]);
            }
        }
    }

    /** A reader that the snapshot's world did not have starts at the first row. */
    void restore(TypeStores stores) {
        UnreadQueue inbox = stores.of(Objects.requireNonNull(type)).watchers.inbox;
        if (inbox == null) {
            return;
        }
        for (int row = 0; row < entities.size(); row++) {
            inbox.post(rows, row, entities.get(row), row < realms.size() ? realms.get(row) : 0);
        }
        for (int i = 0; i < inbox.readers.size(); i++) {
            UnreadQueue.Reader reader = inbox.readers.get(i);
            int known = readers.indexOf(reader.name);
            reader.cursor = known >= 0 ? cursors.get(known) : reader.absent ? inbox.size() : 0;
            for (int next = known + 1; known >= 0 && next < readers.size(); next++) {
                if (readers.get(next).equals(reader.name) && cursors.get(next) < inbox.size()) {
                    reader.skipped.set(cursors.get(next));
                }
            }
        }
        inbox.compact();
    }
}
