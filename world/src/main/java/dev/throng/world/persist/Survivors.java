package dev.throng.world.persist;

import dev.throng.collections.Bits;
import dev.throng.collections.IntList;
import dev.throng.world.ComponentType;
import dev.throng.world.change.Shadow;
import dev.throng.world.column.Block;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.component.Watchers;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Listeners;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * What a restore means for the parts of one component that are not state: listeners, drawing systems and transient
 * values. An entity survives if it has the component, under the same handle, both before and after.
 */
final class Survivors {
    private final EntityDirectory directory;
    private final Listeners listeners;
    private final TypeStore store;
    private final Bits survivors = new Bits();
    private final IntList survivorIds = new IntList();
    private final Block keptValues;

    /** For each drawing filter on the component, the survivors that it had yet to visit. */
    private final List<Bits> unvisited = new ArrayList<>();

    Survivors(EntityDirectory directory, Listeners listeners, TypeStore store) {
        this.directory = directory;
        this.listeners = listeners;
        this.store = store;
        keptValues = new Block(store.type.fields(), 0);
        store.watchers.drawing.forEach(plane -> unvisited.add(new Bits()));
    }

    static boolean matter(TypeStore store) {
        Watchers watchers = store.watchers;
        return store.type.role() == ComponentType.Role.COMPONENT
                && (store.isTransient()
                        || watchers.drawingInbox != null
                        || !watchers.drawing.isEmpty()
                        || !watchers.onAdd.isEmpty()
                        || !watchers.onRemove.isEmpty());
    }

    void find(WorldImage image) {
        survivors.clear();
        survivorIds.clear();
        for (int i = 0; i < image.keyed.size(); i++) {
            if (image.keyed.get(i).values.type().equals(store.type)) {
                find(image, image.keyed.get(i).ids);
            }
        }
        for (int i = 0; i < image.tables.size(); i++) {
            TableImage table = image.tables.get(i);
            for (int c = 0; c < table.components.size(); c++) {
                if (table.components.get(c).type().equals(store.type)) {
                    find(image, table.ids);
                }
            }
        }
    }

    private void find(WorldImage image, IntList ids) {
        for (int i = 0; i < ids.size(); i++) {
            if (directory.has(image.handles.handleAt(ids.get(i)), store)) {
                survivors.set(ids.get(i));
                survivorIds.add(ids.get(i));
            }
        }
    }

    /** Tells of the holders that do not survive: before the restore they are lost, and after it they are new. */
    void tellOfOthers(boolean lost) {
        List<Table> tables = directory.tables.ordered();
        for (int i = 0; i < tables.size(); i++) {
            Table table = tables.get(i);
            for (int row = 0; store.canBeIn(table) && row < table.size(); row++) {
                int at = store.rowOf(table, row);
                if (at < 0 || survivors.get(table.ids()[row])) {
                    continue;
                }
                UnreadQueue removals = store.watchers.drawingInbox;
                if (lost && removals != null) {
                    removals.postRemoval(store.values.at(store.blockOf(table)), at, table, row);
                } else if (!lost) {
                    Shadow.tell(store.watchers.drawing, table, row >>> 6, 1L << row);
                }
                if (lost) {
                    listeners.removing(store.watchers.onRemove, table.entity(row));
                } else {
                    listeners.added(store.watchers.onAdd, table.entity(row));
                }
            }
        }
    }

    void setAside() {
        keptValues.ensure(store.isTransient() ? survivorIds.size() : 0);
        for (int p = 0; p < unvisited.size(); p++) {
            unvisited.get(p).clear();
        }
        for (int i = 0; i < survivorIds.size(); i++) {
            long place = directory.handles.payloadAt(survivorIds.get(i));
            Table table = directory.tables.at(place);
            if (store.isTransient()) {
                store.values.at(store.blockOf(table)).copy(store.rowOf(table, Place.row(place)), keptValues, i);
            }
            for (int p = 0; p < unvisited.size(); p++) {
                unvisited.get(p).set(i, store.watchers.drawing.get(p).get(table, Place.row(place)));
            }
        }
    }

    void bringBack() {
        for (int i = 0; i < survivorIds.size(); i++) {
            long place = directory.handles.payloadAt(survivorIds.get(i));
            Table table = directory.tables.at(place);
            int row = Place.row(place);
            for (int layer = 0; store.isTransient() && layer < store.layers().size(); layer++) {
                keptValues.copy(i, store.layers().get(layer).at(store.blockOf(table)), store.rowOf(table, row));
            }
            for (int p = 0; p < unvisited.size(); p++) {
                Plane plane = store.watchers.drawing.get(p);
                // Any saved value may have changed.
                if (unvisited.get(p).get(i)
                        || (!store.isTransient() && store.watchers.changed.atPeek.contains(plane))) {
                    plane.set(table, row);
                }
            }
        }
        keptValues.release(0, store.isTransient() ? survivorIds.size() : 0);
    }
}
