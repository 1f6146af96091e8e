package dev.throng.world.link;

import dev.throng.collections.Bits;
import dev.throng.collections.Handles;
import dev.throng.collections.IntList;
import dev.throng.collections.LongList;
import dev.throng.world.Entity;
import dev.throng.world.Parent_;
import dev.throng.world.column.Cells;
import dev.throng.world.column.KeySort;
import dev.throng.world.component.TypeStore;
import dev.throng.world.misuse.BadValueException;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;

/**
 * The index of the link to a parent. It adds what a tree needs: its lists are kept in the children's order, and it knows each
 * entity's depth. Its methods take live entities, and none recurses: a chain may be any length.
 *
 * <p>A new parent changes the depth of a whole subtree. That is put off until a depth is asked for, so that building a family in
 * any order takes linear time.
 */
public final class FamilyTree extends LinkIndex {
    /** The indexes of the parents whose children were filed out of order, as they are after a restore. */
    private final IntList unsorted = new IntList();

    private final Bits isUnsorted = new Bits();
    private final KeySort sort = new KeySort();

    /** By entity index, for those with a parent. */
    private final IntList depths = new IntList();

    /** The indexes of the entities whose subtrees have the wrong depths. */
    private final IntList stale = new IntList();

    private final Bits isStale = new Bits();
    private volatile boolean hasStale;

    /** Whether it is being filled from a state that nobody has checked for cycles. */
    private boolean refilling;

    public FamilyTree(TableSet tables, TypeStore store) {
        super(tables, store, Parent_.ENTITY);
    }

    /** Returns a child's {@code Parent.order}. */
    public long order(long child) {
        return Cells.column(Parent_.ORDER, store.values.at(0).columns)[store.keyed.row(Handles.index(child))];
    }

    public long parent(long entity) {
        int edge = edges.firstOf(Handles.index(entity));
        return edge == Edges.NONE ? Entity.NONE : handles.handleAt(edges.targets.of(edge));
    }

    @Override
    public long first(long parent) {
        return holderOf(firstTo(parent));
    }

    public long last(long parent) {
        return holderOf(edges.targets.last(Handles.index(parent)));
    }

    @Override
    public LongList holders(long parent, LongList into) {
        return listed(parent, into);
    }

    public long nextSibling(long entity) {
        int edge = edges.firstOf(Handles.index(entity));
        return edge == Edges.NONE
                ? Entity.NONE
                : holderOf(edges.targets.next(edge, edges.targets.first(edges.targets.of(edge))));
    }

    /** Returns the entity after this one in a walk of the root's subtree, parents first; none at the end. */
    public long nextInSubtree(long entity, long root) {
        long next = first(entity);
        for (long at = entity; next == Entity.NONE && at != root; at = parent(at)) {
            next = nextSibling(at);
        }
        return next;
    }

    public int depth(long entity) {
        if (hasStale) {
            mendDepths();
        }
        return knownDepth(entity);
    }

    private int knownDepth(long entity) {
        return parent(entity) == Entity.NONE ? 0 : depths.get(Handles.index(entity));
    }

    private void takeDepthFromParent(long entity) {
        long parent = parent(entity);
        if (parent != Entity.NONE) {
            depths.set(Handles.index(entity), knownDepth(parent) + 1);
        }
    }

    @Override
    void file(Table table, int row) {
        long child = table.entity(row);
        int at = store.rowOf(table, row);
        long parent = at < 0 ? Entity.NONE : LinkCells.target(column(table), at, 0);
        if (parent == parent(child)) {
            return;
        }
        long elder = handles.contains(parent) ? last(parent) : Entity.NONE;
        super.file(table, row);
        if (elder != Entity.NONE && !precedes(elder, child) && isUnsorted.add(Handles.index(parent))) {
            unsorted.add(Handles.index(parent));
        }
        int index = Handles.index(child);
        depths.resize(Math.max(depths.size(), index + 1), 0);
        if (first(child) == Entity.NONE) {
            // If the parent's depth is wrong, an ancestor is stale and mends this too.
            takeDepthFromParent(child);
        } else if (isStale.add(index)) {
            stale.add(index);
            hasStale = true;
        }
    }

    /** The first may have lost its parent, and be yet to be filed. */
    private boolean precedes(long elder, long child) {
        return store.keyed.row(Handles.index(elder)) >= 0 && order(elder) < order(child);
    }

    @Override
    protected void settle(boolean scheduled) {
        while (!unsorted.isEmpty()) {
            sortChildren(unsorted.removeLast());
        }
        if (refilling) {
            refilling = false;
            mendDepths();
        }
    }

    private void sortChildren(int parent) {
        isUnsorted.clear(parent);
        sort.clear();
        for (int edge = edges.targets.first(parent); edge != Edges.NONE; edge = edges.targets.first(parent)) {
            sort.add(order(holderOf(edge)), edges.holder(edge));
            edges.remove(edge);
        }
        sort.sort();
        for (int i = 0; i < sort.size(); i++) {
            edges.add(sort.id(i), parent);
        }
    }

    /** Threads may ask for depths at once. */
    private synchronized void mendDepths() {
        for (int i = 0; i < stale.size(); i++) {
            long entity = isStale.get(stale.get(i)) ? handles.handleAt(stale.get(i)) : Entity.NONE;
            long top = highestStale(entity);
            for (long at = top; at != Entity.NONE; at = nextInSubtree(at, top)) {
                takeDepthFromParent(at);
                isStale.clear(Handles.index(at));
            }
        }
        forgetStale();
    }

    private long highestStale(long entity) {
        long top = entity;
        int ancestors = 0;
        for (long at = entity; at != Entity.NONE; at = parent(at)) {
            top = isStale.get(Handles.index(at)) ? at : top;
            if (ancestors++ > edges.count()) {
                throw new BadValueException(
                        "Entity " + Handles.toString(at) + " is its own ancestor. Take one of the parents away.");
            }
        }
        return top;
    }

    private void forgetStale() {
        while (!stale.isEmpty()) {
            isStale.clear(stale.removeLast());
        }
        hasStale = false;
    }

    @Override
    public void clear() {
        super.clear();
        forgetStale();
        refilling = true;
    }

    @Override
    public long bytes() {
        return super.bytes() + 4L * depths.capacity();
    }

    @Override
    public boolean isConsistent() {
        for (Table table : tables.ordered()) {
            for (int row = 0; row < table.size(); row++) {
                long entity = table.entity(row);
                long next = nextSibling(entity);
                if ((parent(entity) != Entity.NONE && depth(entity) != depth(parent(entity)) + 1)
                        || (next != Entity.NONE && order(next) < order(entity))) {
                    return false;
                }
            }
        }
        return super.isConsistent();
    }
}
