package dev.throng.spatial.search;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.kernel.Kernels;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.shape.RoundedBox;

/** The step that all searches share: from a shape to runs, and from runs to the slots that may touch it. */
public final class Candidates {
    public final RangeScan scan = new RangeScan();
    final ReadAhead readAhead = new ReadAhead();
    int[] slots = ArraySizes.NO_INTS;
    /** The number of slots that kernels have tested since the query began. */
    public long tested;

    /** Finds the runs near a shape, and returns how many slots they hold. */
    int locate(SearchedIndex index, RoundedBox shape, FilterConditions conditions) {
        scan.aim(shape, index.packed);
        scan.layers = conditions.foldedMask(index.items);
        index.layout.findRuns(scan);
        if (index.packed.outgrowsCache() && scan.length > 0) {
            readAhead.follow(index, scan.runs[scan.length - 1]);
        }
        return scan.total;
    }

    /** Tests the runs into {@link #slots}, and returns how many may touch the shape. */
    int test(SearchedIndex index) {
        prepare();
        scan.output = RangeScan.SLOTS;
        return scan.test(index.kernels, index.packed, slots, slots, 0);
    }

    /** Does the same for the scan's corridor. Holes and other layers stay in. */
    int testCorridor(SearchedIndex index) {
        prepare();
        return index.kernels.along(index.packed, scan, slots);
    }

    /** Does the same for a ball over flat columns, and writes each slot's {@linkplain Kernels#rings ring} too. */
    int testRings(SearchedIndex index, float scale, int[] rings) {
        prepare();
        scan.ringScale = scale;
        return index.kernels.rings(index.packed, scan, slots, rings);
    }

    private void prepare() {
        if (slots.length < scan.total + Packed.PADDING) {
            slots = new int[ArraySizes.ample(scan.total + Packed.PADDING)];
        }
        tested += scan.total;
    }
}
