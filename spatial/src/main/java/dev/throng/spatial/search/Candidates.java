package dev.throng.spatial.search;

import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.Scan;
import dev.throng.spatial.shape.Body;

/** The step that all searches share: from a shape to runs, and from runs to the slots that may touch it. */
final class Candidates {
    final Scan scan = new Scan();
    int[] slots = Capacity.NO_INTS;
    /** The number of slots that kernels have tested since the query began. */
    long tested;

    /** Finds the runs near a shape, and returns how many slots they hold. */
    int locate(Engine engine, Body shape, Sieve sieve) {
        scan.aim(shape, engine.packed);
        scan.layers = sieve.foldedMask(engine.items);
        engine.layout.findRuns(scan);
        return scan.total;
    }

    /** Tests the runs into {@link #slots}, and returns how many may touch the shape. */
    int test(Engine engine) {
        prepare();
        scan.output = Scan.SLOTS;
        return scan.test(engine.kernels, engine.packed, slots, slots, 0);
    }

    /** Does the same for the scan's corridor. Holes and other layers stay in. */
    int testCorridor(Engine engine) {
        prepare();
        return engine.kernels.along(engine.packed, scan, slots);
    }

    /** Does the same for a ball over flat columns, and writes each slot's {@linkplain Kernels#rings ring} too. */
    int testRings(Engine engine, float scale, int[] rings) {
        prepare();
        scan.ringScale = scale;
        return engine.kernels.rings(engine.packed, scan, slots, rings);
    }

    private void prepare() {
        if (slots.length < scan.total + Packed.PADDING) {
            slots = new int[Capacity.ample(scan.total + Packed.PADDING)];
        }
        tested += scan.total;
    }
}
