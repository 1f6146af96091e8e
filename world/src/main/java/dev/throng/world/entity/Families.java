package dev.throng.world.entity;

import dev.throng.collections.Handles;
import dev.throng.world.ComponentType;
import dev.throng.world.Entity;
import dev.throng.world.Field;
import dev.throng.world.Hierarchy;
import dev.throng.world.Storage;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;

/**
 * Parents and children, as links in a built-in sparse component. An entity has that component just while it has a
 * relative, so the state does not depend on how a family came about. Nothing here recurses: a chain may be any length.
 */
public final class Families {
    private static final Field<long[]> PARENT = Field.ofEntity("parent");
    private static final Field<long[]> FIRST = Field.ofEntity("firstChild");
    private static final Field<long[]> LAST = Field.ofEntity("lastChild");
    private static final Field<long[]> NEXT = Field.ofEntity("nextSibling");
    private static final Field<long[]> PREVIOUS = Field.ofEntity("previousSibling");
    private static final Field<long[]> DEPTH = Field.ofLong("depth");
    public static final ComponentType<?> TYPE = ComponentType.builder(Core.BUILT_IN + "Family")
            .fields(PARENT, FIRST, LAST, NEXT, PREVIOUS, DEPTH)
            .storage(Storage.SPARSE)
            .build();
    private static final Block NO_RELATIVES = new Block(TYPE.fields(), 1);

    private final Core core;

    Families(Core core) {
        this.core = core;
    }

    private static int rowOf(Store store, long entity) {
        return store.keyed == null || entity == Entity.NONE ? -1 : store.keyed.row(Handles.index(entity));
    }

    private long get(long entity, Field<long[]> link) {
        Store store = core.stores.find(TYPE);
        int row = store == null ? -1 : rowOf(store, entity);
        return store == null || row < 0 ? 0 : Cells.column(link, store.values.at(0).columns)[row];
    }

    private void set(long entity, Field<long[]> link, long value) {
        Store store = core.stores.of(TYPE);
        long place = core.placeOf(entity);
        store.touch(core.tables.at(place), Place.row(place));
        Cells.column(link, store.values.at(0).columns)[rowOf(store, entity)] = value;
    }

    // These take entities that are alive.

    boolean hasRelatives(long entity) {
        Store store = core.stores.find(TYPE);
        return store != null && rowOf(store, entity) >= 0;
    }

    public long parent(long entity) {
        return get(entity, PARENT);
    }

    long firstChild(long entity) {
        return get(entity, FIRST);
    }

    public int depth(long entity) {
        return (int) get(entity, DEPTH);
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
        core.placeOf(child);
        if (parent != Entity.NONE) {
            core.placeOf(parent);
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
        for (long entity = child; entity != Entity.NONE; entity = nextInSubtree(entity, child)) {
            set(entity, DEPTH, parent(entity) == Entity.NONE ? 0 : depth(parent(entity)) + 1L);
        }
        forgetIfAlone(child);
    }

    private void refuseCycle(long child, long parent) {
        boolean leaf = firstChild(child) == Entity.NONE;
        for (long at = parent; at != Entity.NONE; at = leaf ? Entity.NONE : parent(at)) {
            if (at == child) {
                throw new IllegalArgumentException("Entity " + Handles.toString(parent) + " cannot be the parent of "
                        + Handles.toString(child) + ", which would then be its own ancestor.");
            }
        }
    }

    private void link(long child, long parent) {
        Store store = core.stores.of(TYPE);
        core.membership.put(store, child, NO_RELATIVES, 0, false);
        core.membership.put(store, parent, NO_RELATIVES, 0, false);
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
            core.membership.remove(core.stores.of(TYPE), entity);
        }
    }

    /** Says whether a live entity's links agree with its relatives'. */
    public boolean isConsistent(long entity) {
        long previous = Entity.NONE;
        for (long child = firstChild(entity); child != Entity.NONE; child = get(child, NEXT)) {
            if (!core.isAlive(child)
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
                        : core.isAlive(parent) && isListed(entity, parent))
                && hasRelatives(entity) == (parent != Entity.NONE || previous != Entity.NONE);
    }

    private boolean isListed(long child, long parent) {
        long previous = get(child, PREVIOUS);
        return previous == Entity.NONE
                ? firstChild(parent) == child
                : parent(previous) == parent && get(previous, NEXT) == child;
    }

    /** Returns the families as seen through a gate. */
    public Hierarchy view(Gate gate) {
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
                return (int) read(entity, DEPTH);
            }

            private long read(long entity, Field<long[]> link) {
                gate.toRead();
                core.placeOf(entity);
                return get(entity, link);
            }
        };
    }
}
