package dev.throng.world.space;

import dev.throng.collections.IntIntMap;
import dev.throng.collections.LongList;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.PendingQuery;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.embed.CombinedView;
import dev.throng.spatial.embed.FrozenIndex;
import dev.throng.world.FrozenSpace;
import java.util.ArrayList;
import java.util.List;

/**
 * Frozen copies of a space, one for each fence. A copy is reused once nobody holds it, so there are never more than two
 * beyond those that readers hold. The lock guards only the counts, and is never held while copying or querying.
 */
final class Publisher {
    private final class Copy {
        final FrozenIndex moving = new FrozenIndex(spec);
        final FrozenIndex fixed = hasStatics ? new FrozenIndex(spec) : moving;
        final SpatialView all = hasStatics ? new CombinedView(moving, fixed, true) : moving;
    }

    private final class Edition {
        final List<Copy> copies = new ArrayList<>();
        final IntIntMap positionOfRealm = new IntIntMap();

        /** For each copy, the stamp that its position had when it was made. */
        final LongList copied = new LongList();

        long tick;
        int holders;

        void fill(long tick, List<RealmIndex> realms) {
            this.tick = tick;
            boolean rearranged = copies.size() != realms.size();
            while (copies.size() > realms.size()) {
                copies.remove(copies.size() - 1);
                copied.removeLast();
            }
            while (copies.size() < realms.size()) {
                copies.add(new Copy());
                copied.add(0);
            }
            for (int i = 0; i < realms.size(); i++) {
                if (copied.get(i) != stamps.get(i)) {
                    copies.get(i).moving.copyFrom(realms.get(i).moving);
                    copies.get(i).fixed.copyFrom(realms.get(i).fixed);
                    copied.set(i, stamps.get(i));
                    rearranged |= positionOfRealm.get(realms.get(i).realm, -1) != i;
                }
            }
            if (rearranged) {
                positionOfRealm.clear();
                for (int i = 0; i < realms.size(); i++) {
                    positionOfRealm.put(realms.get(i).realm, i);
                }
            }
        }
    }

    private final IndexSpec spec;
    private final boolean hasStatics;
    private final SpatialView empty;
    private final List<Edition> editions = new ArrayList<>();
    private Edition latest = new Edition();

    /** For each position in the list of realms, a number that grows when it changes. Others are not even looked at. */
    private final LongList stamps = new LongList();

    Publisher(IndexSpec spec, boolean hasStatics) {
        this.spec = spec;
        this.hasStatics = hasStatics;
        empty = new FrozenIndex(spec);
        editions.add(latest);
    }

    /** Hears that the index at a position of the list has changed, or is another one. */
    void noteChange(int position) {
        if (position == stamps.size()) {
            stamps.add(0);
        }
        stamps.set(position, stamps.get(position) + 1);
    }

    void publish(long tick, List<RealmIndex> realms) {
        Edition next = free();
        next.fill(tick, realms);
        synchronized (this) {
            latest = next;
        }
    }

    private synchronized Edition free() {
        for (int i = 0; i < editions.size(); i++) {
            if (editions.get(i) != latest && editions.get(i).holders == 0) {
                return editions.get(i);
            }
        }
        editions.add(new Edition());
        return editions.get(editions.size() - 1);
    }

    /** Lets go of the copies that nobody can reach any more. */
    synchronized void trim() {
        editions.removeIf(edition -> edition != latest && edition.holders == 0);
    }

    synchronized long bytes() {
        return editions.stream()
                .flatMap(edition -> edition.copies.stream())
                .mapToLong(copy -> copy.moving.bytes() + (hasStatics ? copy.fixed.bytes() : 0))
                .sum();
    }

    synchronized FrozenSpace acquire(int realm) {
        latest.holders++;
        return new Lease(latest, realm);
    }

    private final class Lease implements FrozenSpace {
        private final Edition edition;
        private final int ownRealm;
        private volatile boolean closed;

        Lease(Edition edition, int ownRealm) {
            this.ownRealm = ownRealm;
            this.edition = edition;
        }

        private Edition edition() {
            if (closed) {
                throw new IllegalStateException("This frozen space was closed. Acquire another.");
            }
            return edition;
        }

        private SpatialView view(int realm) {
            int position = edition().positionOfRealm.get(realm, -1);
            return position < 0 ? empty : edition.copies.get(position).all;
        }

        @Override
        public long tick() {
            return edition().tick;
        }

        @Override
        public SpatialView inRealm(int realm) {
            return new SpatialView() {
                @Override
                public int size() {
                    return view(realm).size();
                }

                @Override
                public void answer(PendingQuery query) {
                    view(realm).answer(query);
                }
            };
        }

        @Override
        public int size() {
            return view(ownRealm).size();
        }

        @Override
        public void answer(PendingQuery query) {
            view(ownRealm).answer(query);
        }

        @Override
        public void close() {
            synchronized (Publisher.this) {
                edition.holders -= closed ? 0 : 1;
                closed = true;
            }
        }
    }
}
