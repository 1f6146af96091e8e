package dev.throng.world.snapshot;

import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.column.Block;
import dev.throng.world.entity.Core;
import dev.throng.world.event.Inbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The events or removals that simulation systems had yet to read, and how far each had come. */
final class InboxImage {
    private final List<String> readers = new ArrayList<>();
    private final IntList cursors = new IntList();
    private final LongList entities = new LongList();
    private @Nullable ComponentType<?> type;
    private Block rows = new Block(List.of(), 0);

    void capture(ComponentType<?> of, Inbox inbox) {
        if (!of.equals(type)) {
            type = of;
            rows = new Block(type.fields(), 0);
        }
        rows.ensure(inbox.size());
        inbox.block.copy(0, rows, 0, inbox.size());
        entities.copyFrom(inbox.entities);
        readers.clear();
        cursors.clear();
        for (int i = 0; i < inbox.readers.size(); i++) {
            readers.add(inbox.readers.get(i).name);
            cursors.add(inbox.readers.get(i).cursor);
        }
    }

    /** A reader that the snapshot's world did not have starts at the first row. */
    void restore(Core core) {
        Inbox inbox = core.stores.of(Objects.requireNonNull(type)).watchers.inbox;
        if (inbox == null) {
            return;
        }
        for (int row = 0; row < entities.size(); row++) {
            inbox.post(rows, row, entities.get(row));
        }
        for (int i = 0; i < inbox.readers.size(); i++) {
            int known = readers.indexOf(inbox.readers.get(i).name);
            inbox.readers.get(i).cursor = known < 0 ? 0 : cursors.get(known);
        }
    }
}
