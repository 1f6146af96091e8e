package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.Entities;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Storage;
import dev.throng.world.column.Cells;
import dev.throng.world.component.TypeStore;
import dev.throng.world.component.TypeStores;
import dev.throng.world.component.UnreadQueue;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import dev.throng.world.worker.Workers;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a world's entities and their values are, and how many there may be. */
public final class EntityDirectory {
    public final HandleTable handles = new HandleTable();
    public final TableSet tables = new TableSet(handles);
    public final TypeStores stores;

    public EntityDirectory(Workers workers, Map<ComponentType<?>, Storage> overrides, boolean checked) {
        stores = new TypeStores(tables, workers, overrides, checked);
    }

    /** Returns the capacity of a bounded world, or 0. */
    public int bound() {
        return tables.bound();
    }

    public int capacity() {
        return bound() == 0 ? Entities.MAX_ENTITIES : bound();
    }

    public void bound(int capacity) {
        if (TableSet.checkCapacity(capacity) < handles.size()) {
            throw new IllegalArgumentException(
                    "A capacity of " + capacity + " cannot hold the " + handles.size() + " entities that exist.");
        }

        handles.trim();
        handles.ensureCapacity(capacity);
        tables.bound(capacity);
        stores.all().forEach(store -> store.bound(capacity, handles.slotCount()));
    }

    public boolean isAlive(long entity) {
        return handles.payload(entity) >= Place.FIRST;
    }

    public boolean has(long entity, @Nullable TypeStore store) {
        long place = handles.payload(entity);
        return place >= Place.FIRST && store != null && store.rowOf(tables.at(place), Place.row(place)) >= 0;
    }

    /** Returns where an entity is, which must be alive. */
    public long placeOf(long entity) {
        long place = handles.payload(entity);
        if (place < Place.FIRST) {
            throw notAlive(entity);
        }
        return place;
    }

    /** Returns a live entity's field, for a message. */
    public @Nullable Object cell(int entityIndex, Field<?> field) {
        long place = handles.payloadAt(entityIndex);
        TypeStore store = stores.of(field.owner());
        Table table = tables.at(place);
        return Cells.getValue(
                field, store.values.at(store.blockOf(table)).columns, store.rowOf(table, Place.row(place)));
    }

    public IllegalArgumentException lacks(long entity, ComponentType<?> type) {
        if (!isAlive(entity)) {
            return notAlive(entity);
        }
        return new IllegalArgumentException(
                "Entity " + Handles.toString(entity) + " has no " + type + ". Check with has, or add it first.");
    }

    private IllegalArgumentException notAlive(long entity) {
        int index = Handles.index(entity);
        String name = "Entity " + Handles.toString(entity);
        String message;
        if (entity == Entity.NONE) {
            message = "The entity is Entity.NONE. Compare with it before using a handle that may be unset.";
        } else if (entity < 0 || handles.contains(entity)) {
            message = "The entity was spawned by a command, and exists only once the phase ends. "
                    + "Until then, change it through Commands.";
        } else if (index < 0 || index >= handles.slotCount() || Handles.generation(entity) == 0) {
            message = name + " was never spawned in this world.";
        } else if (Handles.generation(entity) > Handles.generation(handles.handleAt(index))
                && handles.handleAt(index) != Entity.NONE) {
            message = name + " was never spawned in this world, or only in a future that a restore undid.";
        } else {
            long successor = handles.handleAt(index);
            message = name + " was destroyed"
                    + (successor == Entity.NONE ? "" : " (its slot now holds " + Handles.toString(successor) + ")")
                    + ". Check world.isAlive(entity) before using a stored handle.";
        }
        return new IllegalArgumentException(message);
    }

    /** Returns the realm of an entity, or another number if it is not alive. */
    public int realmOr(long entity, int otherwise) {
        long place = handles.payload(entity);
        return place < Place.FIRST ? otherwise : tables.at(place).realm.id;
    }

    /** Gives back the memory that is not in use. */
    public void trim() {
        handles.trim();
        tables.ordered().forEach(table -> table.resize(table.size()));
        for (TypeStore store : stores.all()) {
            store.keyed.trim();
            Stream.of(store.watchers.inbox, store.watchers.drawingInbox)
                    .filter(Objects::nonNull)
                    .forEach(UnreadQueue::trim);
        }
    }
}
