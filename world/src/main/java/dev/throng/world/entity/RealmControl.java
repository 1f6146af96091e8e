package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.world.Entity;
import dev.throng.world.Realms;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import dev.throng.world.table.Tables;

/** A world's realms, for callers outside systems. */
public final class RealmControl implements Realms {
    private final Core core;
    private final Tables tables;

    public RealmControl(Core core) {
        this.core = core;
        tables = core.tables;
    }

    @Override
    public int create() {
        core.gate.toReshape();
        if (tables.nextRealm == Integer.MAX_VALUE) {
            throw new IllegalStateException("This world has used up all " + Integer.MAX_VALUE + " numbers for realms.");
        }
        return tables.addRealm(tables.nextRealm++).id;
    }

    @Override
    public void drop(int realm) {
        core.gate.toReshape();
        if (realm == 0) {
            throw new IllegalArgumentException("Realm 0 cannot be dropped. Destroy its entities with a query.");
        }
        Realm dropped = tables.realm(realm);
        core.destroyer.destroyAll(dropped);
        core.dropRealm(dropped);
    }

    @Override
    public boolean exists(int realm) {
        core.gate.toRead();
        return tables.findRealm(realm) != null;
    }

    @Override
    public int[] all() {
        core.gate.toRead();
        return tables.realms().stream().mapToInt(realm -> realm.id).toArray();
    }

    @Override
    public void sleep(int realm) {
        core.gate.toReshape();
        Realm sleeper = tables.realm(realm);
        if (!sleeper.asleep) {
            sleeper.sleptAtTick = core.clock.tick;
            sleeper.sleptAtSeconds = core.clock.seconds;
            tables.setAsleep(sleeper, true);
        }
    }

    @Override
    public void wake(int realm) {
        core.gate.toReshape();
        Realm sleeper = tables.realm(realm);
        if (sleeper.asleep) {
            core.timers.resume(sleeper);
            tables.setAsleep(sleeper, false);
        }
    }

    @Override
    public boolean isAsleep(int realm) {
        core.gate.toRead();
        return tables.realm(realm).asleep;
    }

    @Override
    public int of(long entity) {
        core.gate.toRead();
        return tables.at(core.placeOf(entity)).realm.id;
    }

    @Override
    public void move(long entity, int realm) {
        core.gate.toReshape();
        core.placeOf(entity);
        moveFamily(core, entity, tables.realm(realm));
    }

    /** Moves an entity and its descendants to a realm. Callers have passed the gate. */
    public static void moveFamily(Core core, long root, Realm realm) {
        Tables tables = core.tables;
        for (long entity = root; entity != Entity.NONE; entity = core.families.nextInSubtree(entity, root)) {
            long place = core.placeOf(entity);
            Table table = tables.at(place);
            if (table.realm != realm) {
                Table target = tables.of(table.shape, realm);
                core.timers.transfer(place, realm);
                core.rearrangements.note(Rearrangements.Kind.REALM, entity);
                int row = table.move(Place.row(place), target);
                for (int i = 0; i < core.indexes.size(); i++) {
                    core.indexes.get(i).forget(Handles.index(entity), table);
                    core.indexes.get(i).dirty.set(target, row);
                }
            }
        }
    }
}
