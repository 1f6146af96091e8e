package dev.throng.spatial.layout;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Packed;

/**
 * The quadtree and the octree, strict or loose. An item sinks into the child on its centre's side as long as it does not
 * cross the dividing lines by more than the looseness allows. Items outside the root sink along its edge.
 */
final class Quadtree extends Tree {
    private static final int STAYS = 0;

    /** How far a child reaches over a dividing line, as a share of its side. */
    private final float overhang;
    /** The cell at each depth of the current path, as six values like {@link #tunedBox}. */
    private final float[] cells;
    /** The choices of the item that is being patched, at each depth. */
    private final byte[] path;

    Quadtree(IndexSpec spec, Items items, Packed packed, boolean loose) {
        super(spec, items, packed);
        overhang = loose ? (float) (spec.looseness() - 1) / 2 : 0;
        cells = new float[6 * (spec.maxDepth() + 2)];
        path = new byte[spec.maxDepth() + 1];
    }

    @Override
    void grow(int from, int to, int depth) {
        if (depth == 0) {
            System.arraycopy(tunedBox, 0, cells, 0, 6);
        }
        if (isLeaf(from, to, depth)) {
            close(open(from, to, to, depth));
            return;
        }
        int choices = 0;
        for (int i = from; i < to; i++) {
            keys[i] = choose(order[i], depth);
            choices |= 1 << keys[i];
        }
        if (Integer.bitCount(choices) == 1 && keys[from] != STAYS) {
            // A node with nothing but one child is left out.
            descend(depth, keys[from]);
            grow(from, to, depth + 1);
            return;
        }
        int start = partition(from, to, STAYS + 1);
        int node = open(from, start, to, depth);
        for (int choice = STAYS + 1; start < to; choice++) {
            if ((choices & (1 << choice)) != 0) {
                int end = partition(start, to, choice + 1);
                descend(depth, choice);
                grow(start, end, depth + 1);
                start = end;
            }
        }
        close(node);
    }

    /** Rewrites items in place, as long as each would make the same choices on its way down. */
    @Override
    public boolean patch(int[] rows, int count) {
        if (!onlyMoved(rows, count)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            int slot = items.slots[rows[i]];
            int node = FIELDS * findAndEnclose(slot);
            int depth = nodes[node + DEPTH];
            int choices = isLeaf(nodes[node + FROM], nodes[node + TO], depth) ? depth : depth + 1;
            for (int level = 0; level < choices; level++) {
                path[level] = (byte) choose(slot, level);
                descend(level, path[level]);
            }
            cost -= penalty(slot);
            packed.write(slot, rows[i]);
            cost += penalty(slot);
            for (int level = 0; level < choices; level++) {
                if (choose(slot, level) != path[level]) {
                    return false;
                }
            }
            findAndEnclose(slot);
        }
        return true;
    }

    /** Returns the node that owns a slot, and grows all nodes on the way to hold its item. */
    private int findAndEnclose(int slot) {
        int node = 0;
        while (true) {
            if (slot >= nodes[FIELDS * node + TO]) {
                node = nodes[FIELDS * node + SKIP];
                continue;
            }
            enclose(node, slot);
            if (slot < nodes[FIELDS * node + OWN_END]) {
                return node;
            }
            node++;
        }
    }

    /** Returns {@link #STAYS}, or one more than the child's number, which has a bit for the upper side of each axis. */
    private int choose(int slot, int depth) {
        int child = 0;
        for (int a = 0; a < items.dimensions; a++) {
            float middle = middle(depth, a);
            float allowed = overhang * (middle - cells[6 * depth + a]);
            float below = middle - low(slot, a);
            float above = high(slot, a) - middle;
            if (below > allowed && above > allowed) {
                return STAYS;
            }
            child |= (~Float.floatToRawIntBits(above - below) >>> 31) << a;
        }
        return child + 1;
    }

    private void descend(int depth, int choice) {
        for (int a = 0; a < items.dimensions; a++) {
            boolean upper = ((choice - 1) & (1 << a)) != 0;
            cells[6 * depth + 6 + a] = upper ? middle(depth, a) : cells[6 * depth + a];
            cells[6 * depth + 9 + a] = upper ? cells[6 * depth + 3 + a] : middle(depth, a);
        }
    }

    private float middle(int depth, int axis) {
        return cells[6 * depth + axis] / 2 + cells[6 * depth + 3 + axis] / 2;
    }
}
