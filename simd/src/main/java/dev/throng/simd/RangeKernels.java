package dev.throng.simd;

import static dev.throng.simd.Lanes.FLOATS;
import static dev.throng.simd.Lanes.INTS;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.NE;

import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.Scan;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Tests runs of slots against one shape, a vector at a time. */
final class RangeKernels {
    private RangeKernels() {}

    static int overlap(Packed packed, Scan scan, int[] out, int[] high, int count) {
        float lowX = scan.minX;
        float lowY = scan.minY;
        float highX = scan.maxX;
        float highY = scan.maxY;
        int[] runs = scan.runs;
        int end = count;
        for (int run = 0; run < scan.length; run += 2) {
            int slot = runs[run];
            int to = runs[run + 1];
            do {
                long hits = FloatVector.fromArray(FLOATS, packed.minX, slot)
                                .compare(LE, highX)
                                .and(FloatVector.fromArray(FLOATS, packed.maxX, slot)
                                        .compare(GE, lowX))
                                .and(FloatVector.fromArray(FLOATS, packed.minY, slot)
                                        .compare(LE, highY))
                                .and(FloatVector.fromArray(FLOATS, packed.maxY, slot)
                                        .compare(GE, lowY))
                                .toLong()
                        & Lanes.before(to, slot);
                if (packed.solid) {
                    hits &= FloatVector.fromArray(FLOATS, packed.minZ, slot)
                            .compare(LE, scan.maxZ)
                            .and(FloatVector.fromArray(FLOATS, packed.maxZ, slot)
                                    .compare(GE, scan.minZ))
                            .toLong();
                }
                end = report(packed, scan, slot, hits, out, high, end);
                slot += Lanes.COUNT;
            } while (slot < to);
        }
        return end;
    }

    /** For 2D columns without radii. Gaps come out doubled, so the radii are too. */
    static int within(Packed packed, Scan scan, int[] out, int[] high, int count) {
        float lowX = scan.minX;
        float lowY = scan.minY;
        float highX = scan.maxX;
        float highY = scan.maxY;
        float miss = 4 * scan.outer * scan.outer;
        float hit = 4 * scan.inner * Math.abs(scan.inner);
        int[] runs = scan.runs;
        int end = count;
        long doubt = 0;
        for (int run = 0; run < scan.length; run += 2) {
            int slot = runs[run];
            int to = runs[run + 1];
            do {
                FloatVector left =
                        FloatVector.fromArray(FLOATS, packed.minX, slot).sub(highX);
                FloatVector right =
                        FloatVector.fromArray(FLOATS, packed.maxX, slot).sub(lowX);
                FloatVector below =
                        FloatVector.fromArray(FLOATS, packed.minY, slot).sub(highY);
                FloatVector above =
                        FloatVector.fromArray(FLOATS, packed.maxY, slot).sub(lowY);
                FloatVector x = left.add(left.abs()).add(right.abs().sub(right));
                FloatVector y = below.add(below.abs()).add(above.abs().sub(above));
                FloatVector squared = x.mul(x).add(y.mul(y));
                long hits = squared.compare(LE, miss).toLong() & Lanes.before(to, slot);
                doubt |= hits & squared.compare(GT, hit).toLong();
                end = report(packed, scan, slot, hits, out, high, end);
                slot += Lanes.COUNT;
            } while (slot < to);
        }
        scan.doubt |= doubt != 0;
        return end;
    }

    /** The same for 3D and for balls. What an index lacks is read from another column and multiplied by 0. */
    static int withinAny(Packed packed, Scan scan, int[] out, int[] high, int count) {
        float[] minZ = packed.solid ? packed.minZ : packed.minY;
        float[] maxZ = packed.solid ? packed.maxZ : packed.maxY;
        float[] radius = packed.round ? packed.radius : packed.minY;
        float lowZ = packed.solid ? scan.minZ : scan.minY;
        float highZ = packed.solid ? scan.maxZ : scan.maxY;
        float depth = packed.solid ? 1 : 0;
        float grown = packed.round ? 2 + 2 * Packed.SLACK : 0;
        float shrunk = packed.round ? 2 - 2 * Packed.SLACK : 0;
        int[] runs = scan.runs;
        int end = count;
        long doubt = 0;
        for (int run = 0; run < scan.length; run += 2) {
            int slot = runs[run];
            int to = runs[run + 1];
            do {
                FloatVector left =
                        FloatVector.fromArray(FLOATS, packed.minX, slot).sub(scan.maxX);
                FloatVector right =
                        FloatVector.fromArray(FLOATS, packed.maxX, slot).sub(scan.minX);
                FloatVector below =
                        FloatVector.fromArray(FLOATS, packed.minY, slot).sub(scan.maxY);
                FloatVector above =
                        FloatVector.fromArray(FLOATS, packed.maxY, slot).sub(scan.minY);
                FloatVector front = FloatVector.fromArray(FLOATS, minZ, slot).sub(highZ);
                FloatVector back = FloatVector.fromArray(FLOATS, maxZ, slot).sub(lowZ);
                FloatVector x = left.add(left.abs()).add(right.abs().sub(right));
                FloatVector y = below.add(below.abs()).add(above.abs().sub(above));
                FloatVector z = front.add(front.abs()).add(back.abs().sub(back)).mul(depth);
                FloatVector squared = x.mul(x).add(y.mul(y)).add(z.mul(z));
                FloatVector radii = FloatVector.fromArray(FLOATS, radius, slot);
                FloatVector far = radii.mul(grown).add(2 * scan.outer);
                FloatVector near = radii.mul(shrunk).add(2 * scan.inner);
                long hits = squared.compare(LE, far.mul(far)).toLong() & Lanes.before(to, slot);
                doubt |= hits & squared.compare(GT, near.mul(near.abs())).toLong();
                end = report(packed, scan, slot, hits, out, high, end);
                slot += Lanes.COUNT;
            } while (slot < to);
        }
        scan.doubt |= doubt != 0;
        return end;
    }

    /** Appends the lanes that hit and are on the scan's layers. Where lanes cannot be picked they stay slots, for now. */
    private static int report(Packed packed, Scan scan, int slot, long lanes, int[] out, int[] high, int count) {
        long hits = lanes;
        if (scan.layers != 0) {
            hits &= IntVector.fromArray(INTS, packed.layers, slot)
                    .and(scan.layers)
                    .compare(NE, 0)
                    .toLong();
        }
        if (!Lanes.PICKS || scan.output == Scan.SLOTS) {
            return Lanes.appendSlots(slot, hits, out, count);
        }
        return Lanes.appendRows(packed, scan, slot, hits, out, high, count);
    }
}
