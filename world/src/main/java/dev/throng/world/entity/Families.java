package dev.throng.world.entity;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Hierarchy;
import dev.throng.world.Storage;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.component.TypeStore;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.schema.Layouts;
import dev.throng.world.table.Place;

/**
 * Parents and children, as links in a built-in sparse component. An entity has that component just while it has a
 * relative, so the state does not depend on how a family came about. Nothing here recurses: a chain may be any length.
 *
 * <p>A new parent changes the depth of a whole subtree. That is put off until {@link #settle}, so that building a family
 * in any order takes linear time.
 */
public final class Families {
    private static final Field<long[]> PARENT = Field.ofEntity("parent");
    private static final Field<long[]> FIRST = Field.ofEntity("firstChild");
    private static final Field<long[]> LAST = Field.ofEntity("lastChild");
    private static final Field<long[]> NEXT = Field.ofEntity("nextSibling");
    private static final Field<long[]> PREVIOUS = Field.ofEntity("previousSibling");
    private static final Field<long[]> DEPTH = Field.ofLong("depth");
    public static final ComponentType<?> TYPE = ComponentType.builder(Layouts.BUILT_IN + "Family")
            .fields(PARENT, FIRST, LAST, NEXT, PREVIOUS, DEPTH)
            .storage(Storage.SPARSE)
            .build();
    private static final Block NO_RELATIVES = new Block(TYPE.fields(), 1);

    private final EntityDirectory directory;
    private final Membership membership;
    private final Rearrangements rearrangements;

    // The entities whose subtrees have the wrong depths, and their indexes.
    private final LongList stale = new LongList();
    private final Bits staleIndexes = new Bits();

    private volatile boolean settled = true;

    Families(EntityDirectory directory, Membership membership, Rearrangements rearrangements) {
        this.directory = directory;
        this.membership = membership;
        this.rearrangements = rearrangements;
    }

    private static int rowOf(TypeStore store, long entity) {
        return entity == Entity.NONE ? -1 : store.keyed.row(Handles.index(entity));
    }

    private long get(long entity, Field<long[]> link) {
        TypeStore store = directory.stores.find(TYPE);
        int row = store == null ? -1 : rowOf(store, entity);
        return store == null || row < 0 ? 0 : Cells.column(link, store.values.at(0).columns)[row];
    }

    private void set(long entity, Field<long[]> link, long value) {
        TypeStore store = directory.stores.of(TYPE);
        long place = directory.placeOf(entity);
        store.touch(directory.tables.at(place), Place.row(place));
        Cells.column(link, store.values.at(0).columns)[rowOf(store, entity)] = value;
    }

    // These take entities that are alive.

    boolean hasRelatives(long entity) {
        TypeStore store = directory.stores.find(TYPE);
        return store != null && rowOf(store, entity) >= 0;
    }

    public long parent(long entity) {
        return get(entity, PARENT);
    }

    public long firstChild(long entity) {
        return get(entity, FIRST);
    }

    public long nextSibling(long entity) {
        return get(entity, NEXT);
    }

    public int depth(long entity) {
        settle();
        return (int) get(entity, DEPTH);
    }

    /** Makes every depth right. Whatever reads the component's columns must call this first. */
    public void settle() {
        if (!settled) {
            mendDepths();
        }
    }

    /** Threads may query at once between ticks. */
    private synchronized void mendDepths() {
        for (int i = 0; i < stale.size(); i++) {
            if (directory.isAlive(stale.get(i)) && isStale(stale.get(i)) && hasRelatives(stale.get(i))) {
                long top = stale.get(i);
                for (long at = top; at != Entity.NONE; at = parent(at)) {
                    top = isStale(at) ? at : top;
                }
                for (long entity = top; entity != Entity.NONE; entity = nextInSubtree(entity, top)) {
                    takeDepthFromParent(entity);
                    staleIndexes.clear(Handles.index(entity));
                }
            }
        }
        while (!stale.isEmpty()) {
            staleIndexes.clear(Handles.index(stale.removeLast()));
        }
        settled = true;
    }

    private boolean isStale(long entity) {
        return staleIndexes.get(Handles.index(entity));
    }

    private void takeDepthFromParent(long entity) {
        long parent = parent(entity);
        set(entity, DEPTH, parent == Entity.NONE ? 0 : get(parent, DEPTH) + 1);
    }

    /** Returns the entity after this one in a walk of the root's subtree, parents first; none at the end. */
    long nextInSubtree(long entity, long root) {
        long next = firstChild(entity);
        for (long at = entity; next == Entity.NONE && at != root; at = parent(at)) {
            next = get(at, NEXT);
        }
        return next;
    }

    public void setParent(long child, long parent) {
        directory.placeOf(child);
        if (parent != Entity.NONE) {
            directory.placeOf(parent);
            refuseCycle(child, parent);
        }
        long former = parent(child);
        if (former == parent) {
            return;
        }
        if (former != Entity.NONE) {
            unlink(child, former);
            forgetIfAlone(former);
        }
        if (parent != Entity.NONE) {
            link(child, parent);
        }
        if (firstChild(child) == Entity.NONE) {
            // If the parent's depth is wrong, an ancestor is stale and mends this too.
            takeDepthFromParent(child);
        } else {
            stale.add(child);
            staleIndexes.set(Handles.index(child));
            settled = false;
        }
        forgetIfAlone(child);
        rearrangements.note(Rearrangements.Kind.PARENT, child);
    }

    /** A descendant lies no deeper than the subtree is large, so the shorter of the two walks decides. */
    private void refuseCycle(long child, long parent) {
        for (long at = parent, within = child;
                at != Entity.NONE && within != Entity.NONE;
                at = parent(at), within = nextInSubtree(within, child)) {
            if (at == child) {
                throw new IllegalArgumentException("Entity " + Handles.toString(parent) + " cannot be the parent of "
                        + Handles.toString(child) + ", which would then be its own ancestor.");
            }
        }
    }

    private void link(long child, long parent) {
        TypeStore store = directory.stores.of(TYPE);
        membership.put(store, child, NO_RELATIVES, 0, false);
        membership.put(store, parent, NO_RELATIVES, 0, false);
        long last = get(parent, LAST);
        set(child, PARENT, parent);
        set(child, PREVIOUS, last);
        set(last == Entity.NONE ? parent : last, last == Entity.NONE ? FIRST : NEXT, child);
        set(parent, LAST, child);
    }

    private void unlink(long child, long parent) {
        long previous = get(child, PREVIOUS);
        long next = get(child, NEXT);
        set(previous == Entity.NONE ? parent : previous, previous == Entity.NONE ? FIRST : NEXT, next);
        set(next == Entity.NONE ? parent : next, next == Entity.NONE ? LAST : PREVIOUS, previous);
        set(child, PARENT, Entity.NONE);
        set(child, PREVIOUS, Entity.NONE);
        set(child, NEXT, Entity.NONE);
    }

    private void forgetIfAlone(long entity) {
        if (parent(entity) == Entity.NONE && firstChild(entity) == Entity.NONE) {
            membership.remove(directory.stores.of(TYPE), entity);
        }
    }

    /** Says whether a live entity's links agree with its relatives'. */
    public boolean isConsistent(long entity) {
        long previous = Entity.NONE;
        for (long child = firstChild(entity); child != Entity.NONE; child = get(child, NEXT)) {
            if (!directory.isAlive(child)
                    || parent(child) != entity
                    || get(child, PREVIOUS) != previous
                    || depth(child) != depth(entity) + 1) {
                return false;
            }
            previous = child;
        }
        long parent = parent(entity);
        return get(entity, LAST) == previous
                && (parent == Entity.NONE
                        ? depth(entity) == 0 && get(entity, PREVIOUS) == Entity.NONE && get(entity, NEXT) == Entity.NONE
                        : directory.isAlive(parent) && isListed(entity, parent))
                && hasRelatives(entity) == (parent != Entity.NONE || previous != Entity.NONE);
    }

    private boolean isListed(long child, long parent) {
        long previous = get(child, PREVIOUS);
        return previous == Entity.NONE
                ? firstChild(parent) == child
                : parent(previous) == parent && get(previous, NEXT) == child;
    }

    /** Returns the families as seen through a guard. */
    public Hierarchy view(AccessGuard guard) {
        return new Hierarchy() {
            @Override
            public long parent(long entity) {
                return read(entity, PARENT);
            }

            @Override
            public long firstChild(long entity) {
                return read(entity, FIRST);
            }

            @Override
            public long nextSibling(long entity) {
                return read(entity, NEXT);
            }

            @Override
            public int depth(long entity) {
                guard.toRead();
                settle();
                return (int) read(entity, DEPTH);
            }

            private long read(long entity, Field<long[]> link) {
                guard.toRead();
                directory.placeOf(entity);
                return get(entity, link);
            }
        };
    }
}
