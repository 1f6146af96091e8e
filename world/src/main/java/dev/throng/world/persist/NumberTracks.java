package dev.throng.world.persist;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.table.Realm;
import java.util.ArrayList;
import java.util.List;

/** The engine's own lists: the free slots, the realms, the clock, the spaces, the notes, and what the indexes have learnt. */
final class NumberTracks {
    private static final class Track {
        final String name;
        final LongList saved = new LongList();

        Track(String name) {
            this.name = name;
        }
    }

    private final SavedParts saved;
    private final LongList free = new LongList();
    private final Track realms = new Track(Format.REALMS);
    private final Track clock = new Track(Format.CLOCK);
    private final List<Track> tunings = new ArrayList<>();

    /** By store id. */
    private final List<Track> unreadRealms = new ArrayList<>();

    private final LongList now = new LongList();
    private boolean spacesWritten;
    private int notesVersion = -1;

    NumberTracks(SavedParts saved) {
        this.saved = saved;
    }

    void forget() {
        free.clear();
        realms.saved.clear();
        tunings.clear();
        spacesWritten = false;
        clock.saved.clear();
        unreadRealms.clear();
        notesVersion = -1;
    }

    void writeChanges(RecordWriter writer) {
        writeFreeSlots(writer);
        now.clear();
        for (int i = 0; i < saved.directory().tables.realms().size(); i++) {
            Realm realm = saved.directory().tables.realms().get(i);
            now.add(realm.id);
            now.add(realm.asleep ? 1 : 0);
            now.add(realm.sleptAtTick);
            now.add(Double.doubleToLongBits(realm.sleptAtSeconds));
        }
        writeIfChanged(writer, realms);
        now.clear();
        now.add(saved.clock().steadyTick);
        now.add(Double.doubleToLongBits(saved.clock().steadySeconds));
        writeIfChanged(writer, clock);
        writeUnreadRealms(writer);
        if (notesVersion != saved.notes().version()) {
            notesVersion = saved.notes().version();
            saved.notes().write(writer);
        }
        if (!spacesWritten) {
            spacesWritten = true;
            SavedSpaces.write(saved, writer);
        }
        for (int i = 0; i < saved.indexes().size(); i++) {
            if (i == tunings.size()) {
                tunings.add(new Track(Format.TUNING + saved.indexes().get(i).name));
            }
            now.clear();
            saved.indexes().get(i).saveTuning(now);
            writeIfChanged(writer, tunings.get(i));
        }
    }

    private void writeUnreadRealms(RecordWriter writer) {
        List<TypeStore> stores = saved.directory().stores.all();
        for (int id = 0; id < stores.size(); id++) {
            if (id == unreadRealms.size()) {
                unreadRealms.add(new Track(Format.UNREAD_REALMS + stores.get(id)));
            }
            UnreadQueue inbox = stores.get(id).watchers.inbox;
            now.clear();
            for (int row = 0; inbox != null && row < inbox.realms.size(); row++) {
                now.add(inbox.realms.get(row));
            }
            writeIfChanged(writer, unreadRealms.get(id));
        }
    }

    /** The free slots are a stack, so below the first that is as it was saved, generation and all, nothing has changed. */
    private void writeFreeSlots(RecordWriter writer) {
        HandleTable handles = saved.directory().handles;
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
