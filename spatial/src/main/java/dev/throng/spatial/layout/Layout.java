package dev.throng.spatial.layout;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.CellRow;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.task.TaskRunner;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A structure: an order of the packed slots, and a way to find the runs of them near a shape.
 *
 * <p>The order of the items must follow from the items and the tuning alone, however it was reached, and runs must come
 * in rising order without overlap. Then range hits, which come in order of slot, are reproducible, though holes and
 * bounds may differ with history.
 */
public abstract class Layout {
    final Items items;
    final Packed packed;

    /** The size plus a penalty that grows as the items outgrow the tuning. It follows from the items and the tuning. */
    public long cost;
    /** The number of items that are too large for the finest level. */
    public int oversized;
    /** Who may share a rebuild. */
    public TaskRunner runner = TaskRunner.ALONE;

    /** The order within cells, if it is not that of the ids. */
    public @Nullable ItemOrder itemOrder;

    Layout(Items items, Packed packed) {
        this.items = items;
        this.packed = packed;
    }

    /** Returns a layout for a tuning, which is the old one if that is of the right kind. */
    public static Layout of(Structure structure, IndexSpec spec, Items items, Packed packed, @Nullable Layout old) {
        return switch (structure) {
            case GRID, HASH, MULTI_GRID -> old instanceof GridLayout ? old : new GridLayout(spec, items, packed);
            case QUADTREE, LOOSE_QUADTREE ->
                old instanceof Quadtree
                        ? old
                        : new Quadtree(spec, items, packed, structure == Structure.LOOSE_QUADTREE);
            case KD_TREE -> old instanceof KdTree ? old : new KdTree(spec, items, packed);
            case BVH -> old instanceof Bvh ? old : new Bvh(spec, items, packed);
            case SWEEP_AND_PRUNE -> old instanceof SweepAndPrune ? old : new SweepAndPrune(spec, items, packed);
            case SCAN, AUTO -> old instanceof ScanLayout ? old : new ScanLayout(items, packed);
        };
    }

    /** Packs all items, whose rows are in order of id. {@code roomy} says that patches are likely to follow. */
    public abstract void build(Tuning tuning, boolean roomy);

    /** Brings changed rows up to date, or returns false, in any state, to ask for a rebuild. */
    public abstract boolean patch(int[] rows, int count);

    /** Adds runs that hold every item within the scan's outer radius of its core. */
    public abstract void findRuns(RangeScan scan);

    /** Guesses the radius around a point, relative to the origin, that holds about so many items. */
    public abstract double radiusHolding(float x, float y, float z, int count);

    /** Guesses a length along which a ray from a point meets few items, but probably one. */
    public double stride(float x, float y, float z) {
        return radiusHolding(x, y, z, 32);
    }

    /** Does for the structure's own arrays what {@link Packed#prefetch} does. */
    public int prefetch(int from, int to) {
        return 0;
    }

    /** Returns the size of the structure's own arrays. */
    public abstract long bytes();

    /** Shows a visitor each cell or node. */
    public abstract void visit(CellVisitor visitor);

    /** Describes the row of cells that holds a slot, if the batch's pairs can be found row by row, and says so. */
    public boolean findRow(PairScan batch, int from, int to, CellRow row) {
        return false;
    }

    /** Adds the candidates of slots from {@code from} on until the batch is full, and returns the next slot. */
    public int findPairs(PairScan batch, RangeScan scan, int from, int to) {
        int slot = from;
        for (; slot < to && !batch.isFull(); slot++) {
            if (packed.rows[slot] >= 0) {
                scan.aim(packed, slot, packed.reach(slot, batch.reach));
                findRuns(scan);
                for (int run = 0; run < scan.length; run += 2) {
                    batch.add(slot, Math.max(slot + 1, scan.runs[run]), scan.runs[run + 1]);
                }
            }
        }
        return slot;
    }

    /** Returns the radius of a ball that holds {@code wanted} items, if {@code found} fill an area or a volume. */
    final double radiusAtDensity(double volume, double found, int wanted) {
        double share = volume * wanted / found;
        return packed.solid ? Math.cbrt(share * (0.75 / Math.PI)) : Math.sqrt(share * (1 / Math.PI));
    }

    /** Shows a visitor a box that is relative to the origin. */
    final void report(
            CellVisitor visitor,
            int level,
            double minX,
            double minY,
            double minZ,
            double maxX,
            double maxY,
            double maxZ,
            int count) {
        double x = packed.origin(0);
        double y = packed.origin(1);
        double z = packed.origin(2);
        visitor.visit(level, x + minX, y + minY, z + minZ, x + maxX, y + maxY, z + maxZ, count);
    }

    /** Gives each item a slot, in order of id. */
    final void listRows() {
        packed.resize(items.size(), false);
        for (int row = 0, slot = 0; row < items.rowLimit; row++) {
            if (items.isLive(row)) {
                packed.rows[slot++] = row;
            }
        }
    }

    /** Fills the columns from the order of the rows, and tells each row its slot. */
    final void adoptRows() {
        packed.gather();
        Arrays.fill(items.slots, 0, items.rowLimit, -1);
        for (int slot = 0; slot < packed.slotCount; slot++) {
            items.slots[packed.rows[slot]] = slot;
        }
    }

    /** Says whether none of these rows was inserted or removed. */
    final boolean onlyMoved(int[] rows, int count) {
        for (int i = 0; i < count; i++) {
            if (items.slots[rows[i]] < 0 || !items.isLive(rows[i])) {
                return false;
            }
        }
        return true;
    }
}
