package dev.throng.world.journal;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.entity.Core;
import dev.throng.world.record.Format;
import dev.throng.world.record.RecordWriter;
import dev.throng.world.space.SavedSpaces;
import dev.throng.world.table.Realm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The engine's own lists: the free slots, the realms, the spaces, and what the indexes have learnt. */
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
    private final List<Track> tunings = new ArrayList<>();
    private final LongList now = new LongList();
    private @Nullable LongList spaces;

    NumberTracks(Core core) {
        this.core = core;
    }

    void forget() {
        free.clear();
        realms.saved.clear();
        tunings.clear();
        spaces = null;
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
