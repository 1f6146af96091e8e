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
 * zone that knows nothing asks the home, so following them ends at the entity or at its grave.
 */
final class Directory {
    static final int NOWHERE = -1;

    private static final int POINTER_TICKS = 600;
    private static final int SWEPT_A_TICK = 32;

    private final Books books;
    private final Links links;
    private final ValueIndex residents;
    private final Books_Whereabouts_.Access whereabouts;
    private final LongLongMap entries = new LongLongMap();
    private final LongList unswept = new LongList();

    Directory(Books books, Links links) {
        this.books = books;
        this.links = links;
        residents = books.world.index(GlobalId_.VALUE);
        whereabouts = Books_Whereabouts_.in(books.world);
        books.entries(Books_Whereabouts_.TYPE).forEach(entry -> entries.put(whereabouts.id(entry), entry));
    }

    /** Returns the entity, if it is here. */
    long resident(long id) {
        return id == GlobalId.NONE ? Entity.NONE : residents.first(id);
    }

    /** Returns the zone to ask next about an entity that is not here, or {@link #NOWHERE} if it is dead. */
    int lead(long id) {
        long entry = entries.get(id, Entity.NONE);
        int zone = entry == Entity.NONE ? Ids.homeOf(id) : whereabouts.zone(entry);
        return zone == books.zone || id == GlobalId.NONE ? NOWHERE : zone;
    }

    long crossings(long id) {
        long entry = entries.get(id, Entity.NONE);
        return entry == Entity.NONE ? 0 : whereabouts.crossings(entry);
    }

    void note(long id, int zone, long crossings) {
        Books.Whereabouts news =
                new Books.Whereabouts(id, zone, crossings, books.world.time().tick());
        if (entries.containsKey(id)) {
            books.world.set(entries.get(id, Entity.NONE), news);
        } else {
            entries.put(id, books.enter(news));
        }
    }

    void noteArrival(long id, long crossings, int from) {
        note(id, books.zone, crossings);
        if (Ids.homeOf(id) != from) {
            tellHome(Content.Kind.ARRIVED, id, crossings);
        }
    }

    /** News from different zones can come in any order, and even after that of the death. */
    void hearOfArrival(long id, int zone, long crossings) {
        if (entries.containsKey(id) && crossings > crossings(id)) {
            note(id, zone, crossings);
        }
    }

    void forget(long id) {
        books.world.destroy(entries.get(id, Entity.NONE));
        entries.remove(id);
    }

    private void tellHome(Content.Kind kind, long id, long crossings) {
        if (Ids.homeOf(id) != books.zone) {
            links.with(Ids.homeOf(id)).post(Content.news(kind, id, crossings).toBytes());
        }
    }

    /** Looks at a few entries, for entities that have died here and for pointers that have served. */
    void sweep() {
        if (unswept.isEmpty()) {
            books.entries(Books_Whereabouts_.TYPE).collect(unswept);
        }
        for (int left = SWEPT_A_TICK + entries.size() / POINTER_TICKS; left > 0 && !unswept.isEmpty(); left--) {
            long entry = unswept.removeLast();
            if (!whereabouts.has(entry)) {
                continue;
            }
            long id = whereabouts.id(entry);
            if (whereabouts.zone(entry) != books.zone) {
                if (Ids.homeOf(id) != books.zone
                        && books.world.time().tick() - whereabouts.tick(entry) > POINTER_TICKS) {
                    forget(id);
                }
            } else if (resident(id) == Entity.NONE) {
                tellHome(Content.Kind.DIED, id, 0);
                forget(id);
            }
        }
    }
}
