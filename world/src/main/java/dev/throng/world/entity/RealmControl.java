package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.world.Entity;
import dev.throng.world.Realms;
import dev.throng.world.component.Indexes;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import dev.throng.world.time.Clock;
import java.util.ArrayList;
import java.util.List;

/** A world's realms, for callers outside systems. */
public final class RealmControl implements Realms {
    /** Hears when what is in a realm comes to run by another clock. */
    public interface ClockListener {
        /** The entity at a place is about to move to a realm. */
        void moving(long place, Realm target);

        /** A realm is about to wake. */
        void waking(Realm realm);
    }

    private final List<ClockListener> listeners = new ArrayList<>();
    private final EntityDirectory directory;
    private final AccessGuard guard;
    private final Clock clock;
    private final Indexes indexes;
    private final Families families;
    private final Destroyer destroyer;
    private final Rearrangements rearrangements;
    private final TableSet tables;

    public RealmControl(
            EntityDirectory directory,
            AccessGuard guard,
            Clock clock,
            Indexes indexes,
            Families families,
            Destroyer destroyer,
            Rearrangements rearrangements) {
        this.directory = directory;
        this.guard = guard;
        this.clock = clock;
        this.indexes = indexes;
        this.families = families;
        this.destroyer = destroyer;
        this.rearrangements = rearrangements;
        tables = directory.tables;
    }

    public void subscribe(ClockListener listener) {
        listeners.add(listener);
    }

    @Override
    public int create() {
        guard.toReshape();
        if (tables.nextRealm == Integer.MAX_VALUE) {
            throw new IllegalStateException("This world has used up all " + Integer.MAX_VALUE + " numbers for realms.");
        }
        return tables.addRealm(tables.nextRealm++).id;
    }

    @Override
    public void drop(int realm) {
        guard.toReshape();
        if (realm == 0) {
            throw new IllegalArgumentException("Realm 0 cannot be dropped. Destroy its entities with a query.");
        }
        Realm dropped = tables.realm(realm);
        destroyer.destroyAll(dropped);
        indexes.dropRealm(dropped);
        tables.dropRealm(dropped);
    }

    @Override
    public boolean exists(int realm) {
        guard.toRead();
        return tables.findRealm(realm) != null;
    }

    @Override
    public int[] all() {
        guard.toRead();
        return tables.realms().stream().mapToInt(realm -> realm.id).toArray();
    }

    @Override
    public void sleep(int realm) {
        guard.toReshape();
        Realm sleeper = tables.realm(realm);
        if (!sleeper.asleep) {
            sleeper.sleptAtTick = clock.tick;
            sleeper.sleptAtSeconds = clock.seconds;
            tables.setAsleep(sleeper, true);
        }
    }

    @Override
    public void wake(int realm) {
        guard.toReshape();
        Realm sleeper = tables.realm(realm);
        if (sleeper.asleep) {
            listeners.forEach(listener -> listener.waking(sleeper));
            tables.setAsleep(sleeper, false);
        }
    }

    @Override
    public boolean isAsleep(int realm) {
        guard.toRead();
        return tables.realm(realm).asleep;
    }

    @Override
    public int of(long entity) {
        guard.toRead();
        return tables.at(directory.placeOf(entity)).realm.id;
    }

    @Override
    public void move(long entity, int realm) {
        guard.toReshape();
        directory.placeOf(entity);
        moveFamily(entity, tables.realm(realm));
    }

    /** Moves an entity and its descendants to a realm. Callers have passed the guard. */
    public void moveFamily(long root, Realm realm) {
        families.catchUp();
        for (long entity = root; entity != Entity.NONE; entity = families.nextInSubtree(entity, root)) {
            long place = directory.placeOf(entity);
            Table table = tables.at(place);
            if (table.realm != realm) {
                Table target = tables.of(table.shape, realm);
                for (int i = 0; i < listeners.size(); i++) {
                    listeners.get(i).moving(place, realm);
                }
                rearrangements.note(Rearrangements.Kind.REALM, entity);
                int row = table.move(Place.row(place), target);
                for (int i = 0; i < indexes.size(); i++) {
                    indexes.get(i).changeRealm(Handles.index(entity), table, target, row);
                }
            }
        }
    }
}
