package dev.throng.world.engine;

import dev.throng.collections.LongList;
import dev.throng.world.Cluster;
import dev.throng.world.ComponentType;
import dev.throng.world.Entities;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Hierarchy;
import dev.throng.world.Prefab;
import dev.throng.world.Query;
import dev.throng.world.QuerySpec;
import dev.throng.world.Realms;
import dev.throng.world.ValueIndex;
import dev.throng.world.World;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Destroyer;
import dev.throng.world.entity.Gate;
import dev.throng.world.entity.HandleAccess;
import dev.throng.world.entity.Membership;
import dev.throng.world.entity.RealmControl;
import dev.throng.world.entity.Spawner;
import dev.throng.world.entity.Template;
import dev.throng.world.index.FieldIndex;
import dev.throng.world.index.FieldLookup;
import dev.throng.world.parcel.Parcels;
import dev.throng.world.query.ClusterWalk;
import dev.throng.world.query.LiveQuery;
import dev.throng.world.query.Terms;
import dev.throng.world.runtime.ComponentAccess;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;
import dev.throng.world.table.Table;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The half of a world that deals with entities: each method passes the gate, and hands over to the core. */
abstract class EntityOperations implements Entities, Parcels.Host {
    final Core core;
    final Gate gate;

    private final Spawner spawner;
    private final Destroyer destroyer;
    private final Map<QuerySpec, Query> queries = new HashMap<>();
    private final Hierarchy hierarchy;
    private final Realms realms;
    private final ClusterWalk filling;
    private final Parcels parcels;
    private @Nullable HandleAccess[] accesses = new HandleAccess[0];
    private int queriesAtLastPurge;

    EntityOperations(Blueprint blueprint) {
        core = new Core(blueprint.overrides, blueprint.checked, blueprint.workers, () -> (World) this);
        gate = core.gate;
        spawner = core.spawner;
        destroyer = core.destroyer;
        hierarchy = core.families.view(gate);
        realms = new RealmControl(core);
        filling = new ClusterWalk(core, true);
        parcels = new Parcels(core, blueprint.allowances);
    }

    @Override
    public long spawn(Record... components) {
        gate.toReshape();
        return spawner.spawn(components);
    }

    @Override
    public long spawn(Prefab prefab) {
        gate.toReshape();
        return spawner.spawn((Template) prefab);
    }

    @Override
    public long trySpawn(Prefab prefab) {
        gate.toReshape();
        return spawner.hasRoomFor(1) ? spawn(prefab) : Entity.NONE;
    }

    @Override
    public long spawnIn(int realm, Prefab prefab) {
        gate.toReshape();
        return spawner.spawn((Template) prefab, core.tables.realm(realm));
    }

    @Override
    public void spawnMany(Prefab prefab, int count, LongList handles) {
        gate.toReshape();
        core.rules.checkPrefab((Template) prefab, count, null);
        Table table = spawner.spawnMany((Template) prefab, count);
        handles.ensureCapacity(handles.size() + count);
        for (int row = table.size() - count; row < table.size(); row++) {
            handles.add(table.entity(row));
        }
        spawner.announceMany((Template) prefab, table, table.size() - count);
    }

    @Override
    public void spawnMany(Prefab prefab, int count, Consumer<Cluster> fill) {
        gate.toReshape();
        Table table = spawner.spawnMany((Template) prefab, count);
        try {
            filling.plan.clear();
            if (count > 0) {
                filling.plan.addRun(table, table.size() - count, table.size());
            }
            filling.run(fill);
        } finally {
            spawner.announceMany((Template) prefab, table, table.size() - count);
        }
    }

    @Override
    public void reserve(Prefab prefab, int count) {
        gate.toReshape();
        spawner.requireRoomFor(count);
        spawner.prepare((Template) prefab, core.tables.home, count);
        core.handles.ensureCapacity(core.handles.size() + count);
    }

    @Override
    public boolean destroy(long entity) {
        gate.toReshape();
        return destroyer.destroy(entity);
    }

    @Override
    public void clear() {
        gate.toReshape();
        destroyer.destroyAll(null);
    }

    @Override
    public boolean isAlive(long entity) {
        gate.toRead();
        return core.isAlive(entity);
    }

    @Override
    public int entityCount() {
        gate.toRead();
        return spawner.count();
    }

    @Override
    public boolean add(long entity, Record component) {
        return add(entity, Template.typeOf(component), component);
    }

    @Override
    public boolean add(long entity, ComponentType<?> type) {
        Store store = toReshape(type);
        long cell = core.membership.beginAdd(store, entity);
        if (cell >= 0) {
            Membership.block(store.values, cell).zero((int) cell);
            core.membership.finishAdd(store, entity);
        }
        return cell >= 0;
    }

    @Override
    public <R> boolean add(long entity, ComponentType<R> type, R value) {
        Store store = toReshape(type);
        core.rules.check(store, type, value, core.has(entity, store));
        long cell = core.membership.beginAdd(store, entity);
        if (cell >= 0) {
            type.codec().write(value, Membership.block(store.values, cell).columns, (int) cell);
            core.membership.finishAdd(store, entity);
        }
        return cell >= 0;
    }

    @Override
    public void set(long entity, Record component) {
        set(entity, Template.typeOf(component), component);
    }

    @Override
    public <R> void set(long entity, ComponentType<R> type, R value) {
        if (has(entity, type)) {
            overwrite(entity, type, value);
        } else {
            add(entity, type, value);
        }
    }

    <R> void overwrite(long entity, ComponentType<R> type, R value) {
        ComponentAccess access = access(type);
        core.rules.check(core.stores.of(type), type, value, true);
        long place = access.locateForWrite(entity);
        type.codec().write(value, access.columns(place), (int) place);
    }

    @Override
    public <R> R get(long entity, ComponentType<R> type) {
        ComponentAccess access = access(type);
        long place = access.locate(entity);
        return type.codec().read(access.columns(place), (int) place);
    }

    @Override
    public boolean has(long entity, ComponentType<?> type) {
        return core.has(entity, toRead(type));
    }

    @Override
    public boolean remove(long entity, ComponentType<?> type) {
        return core.membership.remove(toReshape(type), entity);
    }

    @Override
    public int count(ComponentType<?> type) {
        return toRead(type).count();
    }

    @Override
    public void setEnabled(long entity, ComponentType<?> type, boolean enabled) {
        Store store = toReshape(type);
        if (!core.has(entity, store)) {
            throw core.lacks(entity, type);
        }
        core.membership.setEnabled(store, entity, enabled);
    }

    @Override
    public boolean isEnabled(long entity, ComponentType<?> type) {
        Store store = toRead(type);
        long place = core.handles.payload(entity);
        return place >= Place.FIRST && store.isActive(core.tables.at(place), Place.row(place));
    }

    private Store toRead(ComponentType<?> type) {
        gate.toRead();
        return core.stores.component(type);
    }

    private Store toReshape(ComponentType<?> type) {
        gate.toReshape();
        return core.stores.component(type);
    }

    @Override
    public List<ComponentType<?>> typesOf(long entity) {
        gate.toRead();
        core.placeOf(entity);
        return core.stores.all().stream()
                .filter(store -> store.type.role() == ComponentType.Role.COMPONENT && core.has(entity, store))
                .<ComponentType<?>>map(store -> store.type)
                .filter(type -> !type.name().startsWith(Core.BUILT_IN))
                .sorted(Comparator.comparing(ComponentType::name))
                .toList();
    }

    @Override
    public List<ComponentType<?>> types() {
        gate.toRead();
        return core.stores.all().stream()
                .<ComponentType<?>>map(store -> store.type)
                .filter(type -> !type.name().startsWith(Core.BUILT_IN))
                .sorted(Comparator.comparing(ComponentType::name))
                .toList();
    }

    @Override
    public ComponentAccess access(ComponentType<?> type) {
        gate.toRead();
        Store store = core.stores.of(type);
        if (store.id >= accesses.length) {
            accesses = Arrays.copyOf(accesses, store.id + 1);
        }
        HandleAccess access = accesses[store.id];
        if (access == null) {
            access = HandleAccess.of(core, store, gate, true);
            accesses[store.id] = access;
        }
        return access;
    }

    @Override
    public Query query(QuerySpec spec) {
        gate.toRead();
        Query query = queries.get(spec);
        if (query == null) {
            forgetQueriesOfDroppedRealms();
            query = new LiveQuery(core, (Terms) spec, gate);
            queries.put(spec, query);
        }
        return query;
    }

    private void forgetQueriesOfDroppedRealms() {
        if (queries.size() > 2 * queriesAtLastPurge) {
            queries.keySet().removeIf(spec -> ((Terms) spec).realm() > 0 && !realms.exists(((Terms) spec).realm()));
            queriesAtLastPurge = queries.size();
        }
    }

    @Override
    public ValueIndex index(Field<?> field) {
        gate.toRead();
        return new FieldLookup(core, FieldIndex.of(core, field), gate);
    }

    @Override
    public void setParent(long child, long parent) {
        gate.toReshape();
        core.families.setParent(child, parent);
    }

    @Override
    public Hierarchy hierarchy() {
        return hierarchy;
    }

    @Override
    public Realms realms() {
        return realms;
    }

    @Override
    public int capacity() {
        return core.capacity();
    }

    @Override
    public void resize(int capacity) {
        gate.toReshape();
        core.bound(capacity);
    }

    @Override
    public Parcels parcels() {
        return parcels;
    }
}
