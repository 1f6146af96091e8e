package dev.throng.world.journal;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.entity.Core;
import dev.throng.world.event.Inbox;
import dev.throng.world.record.Format;
import dev.throng.world.record.RecordWriter;
import dev.throng.world.space.SavedSpaces;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Realm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine's own lists: the free slots, the realms, the clock, the spaces, the notes, and what the indexes have learnt. */
final class NumberTracks {
    private static final class Track {
        final String name;
        final LongList saved = new LongList();

        Track(String name) {
            this.name = name;
        }
    }

    private final Core core;
    private final LongList free = new LongList();
    private final Track realms = new Track(Format.REALMS);
    private final Track clock = new Track(Format.CLOCK);
    private final List<Track> tunings = new ArrayList<>();

    /** By store id. */
    private final List<Track> unreadRealms = new ArrayList<>();

    private final LongList now = new LongList();
    private @Nullable LongList spaces;
    private int notesVersion = -1;

    NumberTracks(Core core) {
        this.core = core;
    }

    void forget() {
        free.clear();
        realms.saved.clear();
        tunings.clear();
        spaces = null;
        clock.saved.clear();
        unreadRealms.clear();
        notesVersion = -1;
    }

    void writeChanges(RecordWriter writer) {
        writeFreeSlots(writer);
        now.clear();
        for (int i = 0; i < core.tables.realms().size(); i++) {
            Realm realm = core.tables.realms().get(i);
            now.add(realm.id);
            now.add(realm.asleep ? 1 : 0);
            now.add(realm.sleptAtTick);
            now.add(Double.doubleToLongBits(realm.sleptAtSeconds));
        }
        writeIfChanged(writer, realms);
        now.clear();
        now.add(core.clock.steadyTick);
        now.add(Double.doubleToLongBits(core.clock.steadySeconds));
        writeIfChanged(writer, clock);
        writeUnreadRealms(writer);
        if (notesVersion != core.notes.version()) {
            notesVersion = core.notes.version();
            core.notes.write(writer);
        }
        if (spaces == null) {
            spaces = SavedSpaces.describe(core.spaces);
            if (spaces.size() > 0) {
                writer.numbers(Format.SPACES, spaces, 0);
            }
        }
        for (int i = 0; i < core.indexes.size(); i++) {
            if (i == tunings.size()) {
                tunings.add(new Track(Format.TUNING + core.indexes.get(i).name));
            }
            now.clear();
            core.indexes.get(i).saveTuning(now);
            writeIfChanged(writer, tunings.get(i));
        }
    }

    private void writeUnreadRealms(RecordWriter writer) {
        List<Store> stores = core.stores.all();
        for (int id = 0; id < stores.size(); id++) {
            if (id == unreadRealms.size()) {
                unreadRealms.add(new Track(Format.UNREAD_REALMS + stores.get(id)));
            }
            Inbox inbox = stores.get(id).watchers.inbox;
            now.clear();
            for (int row = 0; inbox != null && row < inbox.realms.size(); row++) {
                now.add(inbox.realms.get(row));
            }
            writeIfChanged(writer, unreadRealms.get(id));
        }
    }

    /** The free slots are a stack, so below the first that is as it was saved, generation and all, nothing has changed. */
    private void writeFreeSlots(RecordWriter writer) {
        HandleTable handles = core.handles;
        int kept = handles.releasedCount();
        boolean resized = kept != free.size();
        free.resize(kept, Handles.NONE);
        for (long slot = handles.lastReleased();
                kept > 0 && free.get(kept - 1) != slot;
                slot = handles.releasedBefore(slot)) {
            free.set(--kept, slot);
        }
        if (resized || kept < free.size()) {
            writer.numbers(Format.FREE, free, kept);
        }
    }

    private void writeIfChanged(RecordWriter writer, Track track) {
        boolean changed = now.size() != track.saved.size();
        for (int i = 0; !changed && i < now.size(); i++) {
            changed = now.get(i) != track.saved.get(i);
        }
        if (changed) {
            track.saved.copyFrom(now);
            writer.numbers(track.name, now, 0);
        }
    }
}
