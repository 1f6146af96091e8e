package dev.throng.world.snapshot;

import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.Snapshot;
import dev.throng.world.entity.Clock;
import dev.throng.world.entity.Core;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Tables;
import java.util.ArrayList;
import java.util.List;

/**
 * Everything that can influence a world's next tick. It names types, planes and systems, never a world's own ids, so any
 * world can take it on. Indexes and the planes that mirror other state are rebuilt.
 */
public final class WorldImage implements Snapshot {
    static final class RealmImage {
        int id;
        boolean asleep;
        long sleptAtTick;
        double sleptAtSeconds;
    }

    final HandleTable handles = new HandleTable();
    final Clock clock = new Clock();
    final Pool<RealmImage> realms = new Pool<>(RealmImage::new);
    final Pool<TableImage> tables = new Pool<>(TableImage::new);
    final Pool<KeyedImage> keyed = new Pool<>(KeyedImage::new);
    final Pool<InboxImage> inboxes = new Pool<>(InboxImage::new);

    /** The planes that its world saved, set or not. */
    final List<String> planes = new ArrayList<>();

    /** For each index, its name and its tuning. */
    final List<String> indexes = new ArrayList<>();

    final Pool<LongList> tunings = new Pool<>(LongList::new);
    int nextRealm;
    boolean filled;

    @Override
    public long tick() {
        return clock.tick;
    }

    @Override
    public int entityCount() {
        return handles.size();
    }

    public void capture(Core core) {
        filled = false;
        core.families.settle();
        core.touchExposed();
        handles.copyFrom(core.handles);
        clock.copyFrom(core.clock);
        captureRealms(core.tables);
        captureTables(core.tables);
        captureStores(core.stores.all());
        indexes.clear();
        tunings.clear();
        for (int i = 0; i < core.indexes.size(); i++) {
            LongList tuning = tunings.next();
            tuning.clear();
            core.indexes.get(i).saveTuning(tuning);
            indexes.add(core.indexes.get(i).name);
        }
        filled = true;
    }

    private void captureRealms(Tables world) {
        nextRealm = world.nextRealm;
        realms.clear();
        for (int i = 0; i < world.realms().size(); i++) {
            Realm realm = world.realms().get(i);
            RealmImage image = realms.next();
            image.id = realm.id;
            image.asleep = realm.asleep;
            image.sleptAtTick = realm.sleptAtTick;
            image.sleptAtSeconds = realm.sleptAtSeconds;
        }
    }

    private void captureTables(Tables world) {
        tables.clear();
        for (int i = 0; i < world.ordered().size(); i++) {
            // Empty tables take a turn too, so that each image meets the same table next time.
            tables.next().capture(world.ordered().get(i), world.planes());
        }
        planes.clear();
        for (int i = 0; i < world.planes().size(); i++) {
            String name = world.planes().get(i).savedAs;
            if (name != null) {
                planes.add(name);
            }
        }
    }

    private void captureStores(List<Store> stores) {
        keyed.clear();
        inboxes.clear();
        for (int i = 0; i < stores.size(); i++) {
            Store store = stores.get(i);
            if (store.keyed != null) {
                keyed.next().capture(store, store.keyed);
            }
            if (store.watchers.inbox != null) {
                inboxes.next().capture(store.type, store.watchers.inbox);
            }
        }
    }
}
