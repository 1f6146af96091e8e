package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.collections.embed.HandleTable;
import dev.throng.world.ComponentType;
import dev.throng.world.Entities;
import dev.throng.world.Entity;
import dev.throng.world.EntityListener;
import dev.throng.world.Field;
import dev.throng.world.Storage;
import dev.throng.world.World;
import dev.throng.world.change.Index;
import dev.throng.world.change.Shadow;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.edit.Proposal;
import dev.throng.world.event.Inbox;
import dev.throng.world.event.Timers;
import dev.throng.world.record.Notes;
import dev.throng.world.schedule.Trace;
import dev.throng.world.schedule.Workers;
import dev.throng.world.space.SpaceIndex;
import dev.throng.world.storage.KeyedRows;
import dev.throng.world.storage.Store;
import dev.throng.world.storage.Stores;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import dev.throng.world.table.Tables;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of a world that hold state, which everything else works on. */
public final class Core {
    /** What the names of the engine's own components start with. */
    public static final String BUILT_IN = "throng.";

    public final HandleTable handles = new HandleTable();
    public final Tables tables = new Tables(handles);
    public final Gate gate = new Gate(Gate.OPEN);
    public final Clock clock = new Clock();
    public final Notes notes = new Notes();
    public final Trace trace = new Trace();
    public final List<Index> indexes = new ArrayList<>();
    public final List<SpaceIndex> spaces = new ArrayList<>();
    /** The actions of systems, which wait for the fence. */
    public final List<Proposal> actions = new ArrayList<>();

    public final Workers workers;
    public final boolean checked;
    public final Stores stores;
    public final Spawner spawner;
    public final Destroyer destroyer;
    public final Membership membership;
    public final Families families;
    public final Timers timers;
    public final ValueRules rules = new ValueRules(this);
    public final Rearrangements rearrangements = new Rearrangements(this);

    /** Hears of the commands and actions of systems that failed alone. */
    public Consumer<RuntimeException> refusals = Warnings::refused;

    /** Whether the last system went from the first rows to the last. No result depends on it. */
    public boolean lastRowsAreWarm;

    /** The number of the last fence. A restore does not take it back. */
    public long revision;

    private final Supplier<World> world;
    private int bound;

    /** Whether some thread is bringing an index up to date for a query between ticks. */
    private volatile boolean peeking;

    public Core(Map<ComponentType<?>, Storage> overrides, boolean checked, int workerCount, Supplier<World> world) {
        workers = new Workers(workerCount);
        this.checked = checked;
        this.world = world;
        stores = new Stores(this, overrides);
        membership = new Membership(this);
        families = new Families(this);
        spawner = new Spawner(this);
        destroyer = new Destroyer(this);
        timers = new Timers(this);
    }

    public World world() {
        return world.get();
    }

    /** Returns the capacity of a bounded world, or 0. */
    public int bound() {
        return bound;
    }

    public int capacity() {
        return bound == 0 ? Entities.MAX_ENTITIES : bound;
    }

    public static int checkCapacity(int capacity) {
        if (capacity < 1 || capacity > Entities.MAX_ENTITIES) {
            throw new IllegalArgumentException(
                    "A capacity must be from 1 to " + Entities.MAX_ENTITIES + ", not " + capacity + ".");
        }
        return capacity;
    }

    public void bound(int capacity) {
        if (checkCapacity(capacity) < handles.size()) {
            throw new IllegalArgumentException(
                    "A capacity of " + capacity + " cannot hold the " + handles.size() + " entities that exist.");
        }
        bound = capacity;
        handles.trim();
        handles.ensureCapacity(capacity);
        tables.bound(capacity);
        for (KeyedRows rows : stores.keyed()) {
            // Shrinking leaves entities at high indexes, which a dense store must still reach.
            rows.bound(rows.sparse ? capacity : Math.max(capacity, handles.slotCount()));
        }
    }

    public boolean isAlive(long entity) {
        return handles.payload(entity) >= Place.FIRST;
    }

    public boolean has(long entity, @Nullable Store store) {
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
        Store store = stores.of(field.owner());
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

    /** Hands an event to its readers, in the realm of the entity that it is about or else in the sender's. */
    public void send(Store store, Block events, int row, int sendersRealm) {
        store.watchers.postEvent(events, row, realmOr(Inbox.subject(store.type, events, row), sendersRealm));
    }

    /** Calls listeners, with the world open for reading only. */
    public void notify(List<EntityListener> listeners, long entity) {
        if (listeners.isEmpty()) {
            return;
        }
        Gate.Mode last = gate.enter(Gate.LISTENING);
        try {
            for (int i = 0; i < listeners.size(); i++) {
                listeners.get(i).on(world.get(), entity);
            }
        } finally {
            gate.enter(last);
        }
    }

    /** Finds a store's changes: by a sync if the schedule fixed this moment, and otherwise by a peek. */
    public static void catchUp(Store store, boolean scheduled) {
        Shadow shadow = store.shadow;
        if (shadow != null && scheduled) {
            shadow.sync();
        } else if (shadow != null && shadow.isTouched()) {
            shadow.peek();
        }
    }

    /** Syncs every store. */
    public void syncStores() {
        families.settle();
        List<Store> all = stores.all();
        for (int i = 0; i < all.size(); i++) {
            catchUp(all.get(i), true);
        }
    }

    /** Gets an index ready for a reader. Outside systems, that means catching up with every write so far. */
    public void readIndex(Index index, Gate reader) {
        reader.toRead();
        if (reader == gate) {
            boolean stale = index.isStale();
            // Threads may query at once. One that saw another's half-done work as not stale must also see its flag.
            VarHandle.acquireFence();
            if (stale || peeking) {
                peek(index);
            }
        }
    }

    private synchronized void peek(Index index) {
        peeking = true;
        VarHandle.fullFence();
        try {
            if (index.isStale()) {
                index.update(false);
            }
        } finally {
            peeking = false;
        }
    }

    /** Has every index catch up with every write so far, without changing what ticks compute. */
    public void peekIndexes() {
        for (int i = 0; i < indexes.size(); i++) {
            if (indexes.get(i).isStale()) {
                indexes.get(i).update(false);
            }
        }
    }

    /** Forgets a realm that is empty. */
    public void dropRealm(Realm realm) {
        indexes.forEach(index -> index.dropRealm(realm));
        tables.dropRealm(realm);
    }

    /** Gives back the memory that is not in use. */
    public void trim() {
        handles.trim();
        tables.ordered().forEach(table -> table.resize(table.size()));
        Arrays.stream(stores.keyed()).forEach(KeyedRows::trim);
        indexes.forEach(Index::trim);
        for (Store store : stores.all()) {
            Stream.of(store.watchers.inbox, store.watchers.drawingInbox)
                    .filter(Objects::nonNull)
                    .forEach(Inbox::trim);
        }
    }

    /** Turns the raw columns that were handed out into touched rows. */
    public void touchExposed() {
        List<Store> all = stores.all();
        for (int i = 0; i < all.size(); i++) {
            Shadow shadow = all.get(i).shadow;
            if (shadow != null) {
                shadow.touchExposed();
            }
        }
    }
}
