package dev.throng.spatial.layout;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Sorting;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.shape.RoundedBox;
import java.util.Arrays;

/**
 * What all trees share. Nodes lie in flat arrays in depth-first order, each with the tight bounds of all below it and
 * the node to skip to, so a search needs no stack and meets slots in rising order. A subclass only says how to split.
 *
 * <p>During a build, the packed columns are in order of id, and {@link #order} permutes their slots.
 */
abstract class Tree extends Layout {
    // A node's own items come first among its slots, then those of its children.
    static final int FROM = 0, OWN_END = 1, TO = 2, SKIP = 3, DEPTH = 4, FIELDS = 5;

    final IndexSpec spec;
    int[] nodes = ArraySizes.NO_INTS;
    int[] order = ArraySizes.NO_INTS;
    /** Scratch, beside {@link #order}. */
    int[] keys = ArraySizes.NO_INTS;
    /** The least x, y and z and then the greatest, of twice the box that the tree was tuned for. */
    final float[] tunedBox = new float[6];

    /** The same six values for each node. */
    private float[] bounds = ArraySizes.NO_FLOATS;

    private int nodeCount;

    Tree(IndexSpec spec, Items items, Packed packed) {
        super(items, packed);
        this.spec = spec;
    }

    /** Adds the subtree of a range, which is not empty, through {@link #open} and {@link #close}. */
    abstract void grow(int from, int to, int depth);

    @Override
    public final void build(Tuning tuning, boolean roomy) {
        double side = Math.max(tuning.extent[0], Math.max(tuning.extent[1], tuning.extent[2]));
        for (int a = 0; a < 3; a++) {
            boolean given = !spec.farCorner().isEmpty();
            tunedBox[a] = (float) (tuning.corner[a] - (given ? 0 : side / 2));
            tunedBox[3 + a] = (float) (tuning.corner[a] + (given ? tuning.extent[a] : side * 1.5));
        }
        listRows();
        packed.gather();
        int size = items.size();
        order = packed.rows;
        keys = items.slots;
        cost = size;
        for (int slot = 0; slot < size; slot++) {
            order[slot] = slot;
            cost += penalty(slot);
        }
        nodeCount = 0;
        if (size > 0) {
            grow(0, size, 0);
        }
        for (int row = 0, rank = 0; row < items.rowLimit; row++) {
            if (items.isLive(row)) {
                keys[rank++] = row;
            }
        }
        for (int slot = 0; slot < size; slot++) {
            order[slot] = keys[order[slot]];
        }
        keys = ArraySizes.NO_INTS;
        adoptRows();
    }

    @Override
    public boolean patch(int[] rows, int count) {
        return false;
    }

    @Override
    public final void findRuns(RangeScan scan) {
        float[] bounds = this.bounds;
        int[] nodes = this.nodes;
        boolean solid = packed.solid;
        boolean ball = scan.outer > 0 && scan.outer < 1e18f;
        float lowX = GridLevel.below(scan.minX, scan.outer);
        float lowY = GridLevel.below(scan.minY, scan.outer);
        float lowZ = GridLevel.below(scan.minZ, scan.outer);
        float highX = GridLevel.above(scan.maxX, scan.outer);
        float highY = GridLevel.above(scan.maxY, scan.outer);
        float highZ = GridLevel.above(scan.maxZ, scan.outer);
        for (int node = 0; node < nodeCount; ) {
            int at = 6 * node;
            int fields = FIELDS * node;
            if (bounds[at] > highX
                    || bounds[at + 3] < lowX
                    || bounds[at + 1] > highY
                    || bounds[at + 4] < lowY
                    || (solid && (bounds[at + 2] > highZ || bounds[at + 5] < lowZ))
                    || (ball && squaredGap(node, scan) > (double) scan.outer * scan.outer)) {
                node = nodes[fields + SKIP];
            } else {
                scan.join(nodes[fields + FROM], nodes[fields + OWN_END]);
                node++;
            }
        }
    }

    @Override
    public final double radiusHolding(float x, float y, float z, int count) {
        int node = 0;
        while (nodes[FIELDS * node + SKIP] > node + 1 && sizeOf(node) > 4L * count) {
            int nearest = node + 1;
            double least = Double.POSITIVE_INFINITY;
            for (int child = node + 1; child < nodes[FIELDS * node + SKIP]; child = nodes[FIELDS * child + SKIP]) {
                double squared = squaredGap(child, x, y, z, x, y, z);
                nearest = squared < least ? child : nearest;
                least = Math.min(least, squared);
            }
            node = nearest;
        }
        double side = Math.max(side(node), 1e-6 * side(0)) + 1e-30;
        double volume = side * side * (packed.solid ? side : 1) * 0.6;
        return radiusAtDensity(volume, sizeOf(node), count) + Math.sqrt(squaredGap(node, x, y, z, x, y, z));
    }

    @Override
    public final void visit(CellVisitor visitor) {
        for (int node = 0; node < nodeCount; node++) {
            int at = 6 * node;
            report(
                    visitor,
                    nodes[FIELDS * node + DEPTH],
                    bounds[at],
                    bounds[at + 1],
                    bounds[at + 2],
                    bounds[at + 3],
                    bounds[at + 4],
                    bounds[at + 5],
                    nodes[FIELDS * node + OWN_END] - nodes[FIELDS * node + FROM]);
        }
    }

    final boolean isLeaf(int from, int to, int depth) {
        return to - from <= spec.leafCapacity() || depth >= spec.maxDepth();
    }

    /** Starts a node. Its children follow. */
    final int open(int from, int ownEnd, int to, int depth) {
        if (FIELDS * nodeCount == nodes.length) {
            int capacity = nodeCount + nodeCount / 4 + 4;
            nodes = Arrays.copyOf(nodes, FIELDS * capacity);
            bounds = Arrays.copyOf(bounds, 6 * capacity);
        }
        int node = nodeCount++;
        nodes[FIELDS * node + FROM] = from;
        nodes[FIELDS * node + OWN_END] = ownEnd;
        nodes[FIELDS * node + TO] = to;
        nodes[FIELDS * node + DEPTH] = depth;
        empty(bounds, 6 * node);
        for (int i = from; i < ownEnd; i++) {
            enclose(node, order[i]);
        }
        return node;
    }

    /** Ends a node, after its children. */
    final void close(int node) {
        nodes[FIELDS * node + SKIP] = nodeCount;
        for (int child = node + 1; child < nodeCount; child = nodes[FIELDS * child + SKIP]) {
            merge(bounds, 6 * node, bounds, 6 * child);
        }
    }

    final void enclose(int node, int slot) {
        enclose(bounds, 6 * node, slot);
    }

    /** Grows the six values at an offset to hold a slot's item. */
    final void enclose(float[] box, int at, int slot) {
        for (int a = 0; a < items.dimensions; a++) {
            box[at + a] = Math.min(box[at + a], low(slot, a));
            box[at + 3 + a] = Math.max(box[at + 3 + a], high(slot, a));
        }
    }

    final void empty(float[] box, int at) {
        for (int a = 0; a < 3; a++) {
            box[at + a] = a < items.dimensions ? Float.POSITIVE_INFINITY : 0;
            box[at + 3 + a] = a < items.dimensions ? Float.NEGATIVE_INFINITY : 0;
        }
    }

    static void merge(float[] box, int at, float[] other, int otherAt) {
        for (int a = 0; a < 3; a++) {
            box[at + a] = Math.min(box[at + a], other[otherAt + a]);
            box[at + 3 + a] = Math.max(box[at + 3 + a], other[otherAt + 3 + a]);
        }
    }

    final float low(int slot, int axis) {
        float core = (axis == 0 ? packed.minX : axis == 1 ? packed.minY : packed.minZ)[slot];
        return packed.round ? GridLevel.below(core, packed.radius[slot]) : core;
    }

    final float high(int slot, int axis) {
        float core = (axis == 0 ? packed.maxX : axis == 1 ? packed.maxY : packed.maxZ)[slot];
        return packed.round ? GridLevel.above(core, packed.radius[slot]) : core;
    }

    /** Returns what a slot adds to the cost by lying outside {@link #tunedBox}. */
    final int penalty(int slot) {
        boolean outside = false;
        for (int a = 0; a < items.dimensions; a++) {
            outside |= high(slot, a) < tunedBox[a] || low(slot, a) > tunedBox[3 + a];
        }
        return outside ? 24 : 0;
    }

    /** Moves the entries whose keys are below a limit to the front of a range, and returns where the others start. */
    final int partition(int from, int to, int limit) {
        int boundary = from;
        for (int i = from; i < to; i++) {
            int less = (keys[i] - limit) >>> 31;
            Sorting.swap(keys, order, i, boundary);
            boundary += less;
        }
        return boundary;
    }

    @Override
    public final long bytes() {
        return 4L * nodes.length + 4L * bounds.length;
    }

    private int sizeOf(int node) {
        return nodes[FIELDS * node + TO] - nodes[FIELDS * node + FROM];
    }

    private double side(int node) {
        double side = 0;
        for (int a = 0; a < 3; a++) {
            side = Math.max(side, (double) bounds[6 * node + 3 + a] - bounds[6 * node + a]);
        }
        return side;
    }

    private double squaredGap(int node, RangeScan scan) {
        return squaredGap(node, scan.minX, scan.minY, scan.minZ, scan.maxX, scan.maxY, scan.maxZ);
    }

    private double squaredGap(int node, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        int at = 6 * node;
        double x = RoundedBox.gap(0, bounds[at] - maxX, bounds[at + 3] - minX);
        double y = RoundedBox.gap(0, bounds[at + 1] - maxY, bounds[at + 4] - minY);
        double z = packed.solid ? RoundedBox.gap(0, bounds[at + 2] - maxZ, bounds[at + 5] - minZ) : 0;
        return x * x + y * y + z * z;
    }
}
