package dev.throng.world.journal;

import dev.throng.world.SaveException;
import dev.throng.world.entity.Core;
import dev.throng.world.record.Format;
import dev.throng.world.record.RecordWriter;
import dev.throng.world.save.Changes;
import dev.throng.world.save.RecordBuffer;
import dev.throng.world.storage.Store;
import java.util.ArrayList;
import java.util.List;

/**
 * Knows what has changed in a world since its last record. A record patches rows by their position, so reading one back
 * repeats none of the engine's logic: whatever moved a row, that row is simply written again. It runs only when every
 * store has been synced.
 */
public final class Tracker implements Changes {
    private final Core core;
    private final int builtCapacity;
    private final RecordWriter writer = new RecordWriter();

    /** By store id. */
    private final List<StoreTrack> stores = new ArrayList<>();

    private final TableTracks tables;
    private final MarkTracks marks;
    private final NumberTracks numbers;
    private int kind = Format.WHOLE;
    private int declared;
    private int savedCapacity;
    private long changeBytes;

    /** Must be made before any entity is, unless it only ever writes whole records. */
    private Tracker(Core core, int builtCapacity) {
        this.core = core;
        this.builtCapacity = builtCapacity;
        tables = new TableTracks(core, stores);
        marks = new MarkTracks(core.tables, tables);
        numbers = new NumberTracks(core);
    }

    /** Returns a tracker of a world that has no entities yet. */
    public static Tracker watching(Core core, int builtCapacity) {
        Tracker tracker = new Tracker(core, builtCapacity);
        core.stores.forEachEver(tracker::meet);
        return tracker;
    }

    private void meet(Store store) {
        if (store.id == stores.size()) {
            stores.add(new StoreTrack(core, store));
        } else if (!stores.get(store.id).retype()) {
            startOver();
        }
    }

    /** Writes a whole record of a world that nothing tracks. */
    public static void writeOnce(Core core, int builtCapacity, RecordBuffer into) {
        new Tracker(core, builtCapacity).writeAll(into);
    }

    @Override
    public long revision() {
        return core.revision;
    }

    @Override
    public long tick() {
        return core.clock.tick;
    }

    /** Hears that the world's entities are just those of the last record, which another tracker wrote. */
    public void resume() {
        catchUp();
        savedCapacity = capacity();
        kind = Format.RESUMED;
    }

    /** Hears that the world has changed in a way that only a whole record can say. */
    public void startOver() {
        kind = Format.WHOLE;
    }

    private void catchUp() {
        tables.catchUp();
        stores.forEach(StoreTrack::catchUp);
    }

    @Override
    public boolean writeChanges(RecordBuffer into) {
        if (kind != Format.CHANGES) {
            declared = 0;
            marks.forget();
            numbers.forget();
            stores.forEach(kind == Format.WHOLE ? StoreTrack::forgetAll : StoreTrack::forgetExtras);
        }
        if (kind == Format.WHOLE) {
            tables.forget();
        }
        begin(into, kind, declared);
        declared = stores.size();
        tables.writeChanges(writer);
        for (int i = 0; i < stores.size(); i++) {
            stores.get(i).writeChanges(writer);
        }
        marks.writeChanges(writer);
        numbers.writeChanges(writer);
        kind = Format.CHANGES;
        boolean resized = savedCapacity != capacity();
        savedCapacity = capacity();
        boolean changed = writer.end() || resized;
        changeBytes += into.size();
        return changed;
    }

    /** Returns the size of all that {@link #writeChanges} has written. */
    public long changeBytes() {
        return changeBytes;
    }

    @Override
    public void writeAll(RecordBuffer into) {
        begin(into, Format.WHOLE, 0);
        tables.writeAll(writer);
        core.stores.all().forEach(store -> StoreTrack.writeAll(writer, store));
        new MarkTracks(core.tables, tables).writeChanges(writer);
        new NumberTracks(core).writeChanges(writer);
        writer.end();
    }

    private int capacity() {
        return core.bound() == builtCapacity ? 0 : core.bound();
    }

    private void begin(RecordBuffer into, int kind, int firstUndeclared) {
        List<Store> all = core.stores.all();
        if (all.size() > Format.MOST_TYPES) {
            throw new SaveException(
                    "The world has " + all.size() + " types, and a save can hold " + Format.MOST_TYPES + ".");
        }
        writer.begin(into, kind, core.revision, core.clock);
        writer.limits(core.tables.nextRealm, core.handles.slotCount(), capacity());
        for (int i = firstUndeclared; i < all.size(); i++) {
            writer.declare(all.get(i).type, all.get(i).storage);
        }
    }
}
