package dev.throng.cluster.zone;

import dev.throng.cluster.GlobalId;
import dev.throng.cluster.GlobalId_;
import dev.throng.collections.LongList;
import dev.throng.collections.LongLongMap;
import dev.throng.world.Entity;
import dev.throng.world.ValueIndex;

/**
 * Which way an entity went. Its home always knows a zone that it has been in, and is told of each arrival and of its
 * death. Any other zone knows while it has the entity, and for a while after. Every pointer leads to a later stay, and a
 * zone that knows nothing asks the home, so following them ends at the entity or where it died.
 */
final class EntityLocator {
    static final int NOWHERE = -1;

    private static final int POINTER_TICKS = 600;
    private static final int SWEPT_A_TICK = 32;

    private final ZoneState zoneState;
    private final ZoneLinks links;
    private final ValueIndex localEntities;
    private final ZoneState_Whereabouts_.Access whereabouts;
    private final LongLongMap entries = new LongLongMap();
    private final LongList unswept = new LongList();

    EntityLocator(ZoneState zoneState, ZoneLinks links) {
        this.zoneState = zoneState;
        this.links = links;
        localEntities = zoneState.world.index(GlobalId_.VALUE);
        whereabouts = ZoneState_Whereabouts_.in(zoneState.world);
        zoneState.entries(ZoneState_Whereabouts_.TYPE).forEach(entry -> entries.put(whereabouts.id(entry), entry));
    }

    /** Returns the entity, if it is here. */
    long localEntity(long id) {
        return id == GlobalId.NONE ? Entity.NONE : localEntities.first(id);
    }

    /** Returns the zone to ask next about an entity that is not here, or {@link #NOWHERE} if it is dead. */
    int nextZoneFor(long id) {
        long entry = entries.get(id, Entity.NONE);
        int zone = entry == Entity.NONE ? IdAllocator.homeOf(id) : whereabouts.zone(entry);
        return zone == zoneState.zone || id == GlobalId.NONE ? NOWHERE : zone;
    }

    long crossings(long id) {
        long entry = entries.get(id, Entity.NONE);
        return entry == Entity.NONE ? 0 : whereabouts.crossings(entry);
    }

    void note(long id, int zone, long crossings) {
        ZoneState.Whereabouts news = new ZoneState.Whereabouts(
                id, zone, crossings, zoneState.world.time().tick());
        if (entries.containsKey(id)) {
            zoneState.world.set(entries.get(id, Entity.NONE), news);
        } else {
            entries.put(id, zoneState.addEntry(news));
        }
    }

    void noteArrival(long id, long crossings, int from) {
        note(id, zoneState.zone, crossings);
        if (IdAllocator.homeOf(id) != from) {
            tellHome(LetterBody.Kind.ARRIVED, id, crossings);
        }
    }

    /** News from different zones can come in any order, and even after that of the death. */
    void noteRemoteArrival(long id, int zone, long crossings) {
        if (entries.containsKey(id) && crossings > crossings(id)) {
            note(id, zone, crossings);
        }
    }

    void forget(long id) {
        zoneState.world.destroy(entries.get(id, Entity.NONE));
        entries.remove(id);
    }

    private void tellHome(LetterBody.Kind kind, long id, long crossings) {
        if (IdAllocator.homeOf(id) != zoneState.zone) {
            links.with(IdAllocator.homeOf(id))
                    .post(LetterBody.news(kind, id, crossings).toBytes());
        }
    }

    /** Looks at a few entries, for entities that have died here and for pointers that have served. */
    void sweep() {
        if (unswept.isEmpty()) {
            zoneState.entries(ZoneState_Whereabouts_.TYPE).collect(unswept);
        }
        for (int left = SWEPT_A_TICK + entries.size() / POINTER_TICKS; left > 0 && !unswept.isEmpty(); left--) {
            long entry = unswept.removeLast();
            if (!whereabouts.has(entry)) {
                continue;
            }
            long id = whereabouts.id(entry);
            if (whereabouts.zone(entry) != zoneState.zone) {
                if (IdAllocator.homeOf(id) != zoneState.zone
                        && zoneState.world.time().tick() - whereabouts.tick(entry) > POINTER_TICKS) {
                    forget(id);
                }
            } else if (localEntity(id) == Entity.NONE) {
                tellHome(LetterBody.Kind.DIED, id, 0);
                forget(id);
            }
        }
    }
}
