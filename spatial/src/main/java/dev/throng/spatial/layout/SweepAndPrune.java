package dev.throng.spatial.layout;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Sorting;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;
import java.util.Arrays;

/**
 * Sweep-and-prune: slots are in order of strip, then least x, then id. With one axis there is one strip. A rebuild
 * starts from the last order, which insertion sort mends in little more than a pass while items move little.
 */
final class SweepAndPrune extends Layout {
    private final boolean twoAxes;
    /** The first slot of each strip, and then the number of slots. */
    private int[] starts = ArraySizes.NO_INTS;

    private int stripCount;
    private float bottom;
    private float stripHeight;
    // The greatest size of a core, and the greatest radius.
    private float width, height, radius;

    SweepAndPrune(IndexSpec spec, Items items, Packed packed) {
        super(items, packed);
        twoAxes = spec.sweepAxes() == 2;
    }

    @Override
    public void build(Tuning tuning, boolean roomy) {
        int size = items.size();
        bottom = (float) tuning.corner[1];
        stripHeight = (float) tuning.cell[1];
        stripCount = twoAxes ? (int) Math.min(size / 8 + 1, Tuning.cellsAcross(tuning.extent[1], stripHeight)) : 1;
        stripHeight = (float) Math.max(stripHeight, tuning.extent[1] / stripCount);
        if (holdsTheSameRows()) {
            packed.resize(size, false);
        } else {
            listRows();
        }
        packed.gather();
        distribute();
        int[] keys = items.slots;
        for (int slot = 0; slot < size; slot++) {
            keys[slot] = Sorting.key(packed.leastX(packed.rows[slot]));
        }
        long squares = 0;
        for (int strip = 0; strip < stripCount; strip++) {
            long count = (long) starts[strip + 1] - starts[strip];
            squares += count * count;
            if (!Sorting.insertionSort(keys, packed.rows, starts[strip], starts[strip + 1], 6 * count)) {
                Sorting.sort(keys, packed.rows, starts[strip], starts[strip + 1]);
            }
        }
        cost = size + squares / (size / stripCount + 1);
        adoptRows();
    }

    @Override
    public boolean patch(int[] rows, int count) {
        return false;
    }

    @Override
    public void findRuns(RangeScan scan) {
        float reach = radius + scan.outer;
        float left = GridLevel.below(scan.minX, reach + width);
        float right = GridLevel.above(scan.maxX, reach);
        int last = strip(GridLevel.above(scan.maxY, reach));
        for (int strip = strip(GridLevel.below(scan.minY, reach + height)); strip <= last; strip++) {
            int from = firstAbove(Math.nextDown(left), starts[strip], starts[strip + 1]);
            scan.join(from, firstAbove(right, from, starts[strip + 1]));
        }
    }

    @Override
    public double radiusHolding(float x, float y, float z, int count) {
        int strip = strip(y);
        int at = firstAbove(x, starts[strip], starts[strip + 1]);
        int from = Math.max(starts[strip], at - 16);
        int to = Math.min(starts[strip + 1], at + 16);
        double length = to > from ? (double) packed.minX[to - 1] - packed.minX[from] : 0;
        return radiusAtDensity(
                (length > 0 ? length : stripHeight) * stripHeight * (packed.solid ? stripHeight : 1),
                to - from + 1,
                count);
    }

    @Override
    public void visit(CellVisitor visitor) {
        for (int strip = 0; strip < stripCount; strip++) {
            int from = starts[strip];
            int to = starts[strip + 1];
            if (to > from) {
                double y = bottom + (double) strip * stripHeight;
                report(visitor, 0, packed.minX[from], y, 0, packed.maxX[to - 1], y + stripHeight, 0, to - from);
            }
        }
    }

    @Override
    public long bytes() {
        return 4L * starts.length;
    }

    /** The old rows are all different, so if they are all live and as many as the items, they are the items. */
    private boolean holdsTheSameRows() {
        boolean same = packed.slotCount == items.size();
        for (int slot = 0; same && slot < packed.slotCount; slot++) {
            same = packed.rows[slot] < items.rowLimit && items.isLive(packed.rows[slot]);
        }
        return same;
    }

    /** Sorts the rows into strips, keeping their order within each, and measures the items. */
    private void distribute() {
        int size = items.size();
        starts = ArraySizes.atLeast(starts, stripCount + 1);
        Arrays.fill(starts, 0, stripCount + 1, 0);
        width = height = radius = 0;
        for (int slot = 0; slot < size; slot++) {
            starts[strip(packed.minY[slot])]++;
            width = Math.max(width, packed.maxX[slot] - packed.minX[slot]);
            height = Math.max(height, packed.maxY[slot] - packed.minY[slot]);
            radius = packed.round ? Math.max(radius, packed.radius[slot]) : 0;
        }
        for (int strip = 1; strip <= stripCount; strip++) {
            starts[strip] += starts[strip - 1];
        }
        for (int slot = size - 1; slot >= 0; slot--) {
            items.slots[--starts[strip(packed.minY[slot])]] = packed.rows[slot];
        }
        System.arraycopy(items.slots, 0, packed.rows, 0, size);
    }

    private int strip(float y) {
        return Math.max(0, Math.min(stripCount - 1, (int) ((y - bottom) / stripHeight)));
    }

    private int firstAbove(float x, int from, int to) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (packed.minX[middle] <= x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
