package dev.throng.simd;

import static dev.throng.simd.Lanes.FLOATS;
import static dev.throng.simd.Lanes.INTS;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;

import dev.throng.spatial.kernel.CellRow;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Tests each item against a vector of its candidates at a time. */
final class PairKernels {
    private PairKernels() {}

    static int pairs(Packed packed, PairScan scan, int[] first, int[] second) {
        float[] radius = packed.round ? packed.radius : packed.minY;
        float grown = packed.round ? 1 + Packed.SLACK : 0;
        int[] runs = scan.runs;
        int count = 0;
        for (int run = 0; run < scan.length; run += 3) {
            int slot = runs[run];
            int other = runs[run + 1];
            int to = runs[run + 2];
            float reach = scan.padded ? packed.reach(slot, scan.reach) : 0;
            do {
                FloatVector more =
                        FloatVector.fromArray(FLOATS, radius, other).mul(grown).add(reach);
                FloatVector less = more.neg();
                long hits = FloatVector.fromArray(FLOATS, packed.minX, other)
                                .sub(packed.maxX[slot])
                                .compare(LE, more)
                                .and(FloatVector.fromArray(FLOATS, packed.maxX, other)
                                        .sub(packed.minX[slot])
                                        .compare(GE, less))
                                .and(FloatVector.fromArray(FLOATS, packed.minY, other)
                                        .sub(packed.maxY[slot])
                                        .compare(LE, more))
                                .and(FloatVector.fromArray(FLOATS, packed.maxY, other)
                                        .sub(packed.minY[slot])
                                        .compare(GE, less))
                                .toLong()
                        & Lanes.before(to, other);
                if (packed.solid) {
                    hits &= FloatVector.fromArray(FLOATS, packed.minZ, other)
                            .sub(packed.maxZ[slot])
                            .compare(LE, more)
                            .and(FloatVector.fromArray(FLOATS, packed.maxZ, other)
                                    .sub(packed.minZ[slot])
                                    .compare(GE, less))
                            .toLong();
                }
                IntVector.broadcast(INTS, slot).intoArray(first, count);
                count = Lanes.appendSlots(other, hits, second, count);
                other += Lanes.COUNT;
            } while (other < to);
        }
        return count;
    }

    static int rowPairs(Packed packed, CellRow row, int[] first, int[] second) {
        float[] xs = packed.minX;
        float[] ys = packed.minY;
        int[] starts = row.starts;
        int most = first.length - row.room();
        int slot = row.slot;
        int count = 0;
        int tested = 0;
        for (; slot < row.to && count <= most; slot++) {
            float x = xs[slot];
            float y = ys[slot];
            float reachX = row.reachX + Math.abs(x) * Packed.SLACK;
            float reachY = row.reachY + Math.abs(y) * Packed.SLACK;
            int after = row.column(x - row.right) + 1;
            int end = Math.max(slot + 1, starts[row.own + after]);
            tested += end - slot - 1;
            int other = slot + 1;
            do {
                count = append(xs, ys, x, y, reachX, reachY, slot, other, end, first, second, count);
                other += Lanes.COUNT;
            } while (other < end);
            if (y > row.top) {
                other = starts[row.next + row.column(x - row.left)];
                end = starts[row.next + after];
                tested += end - other;
                do {
                    count = append(xs, ys, x, y, reachX, reachY, slot, other, end, first, second, count);
                    other += Lanes.COUNT;
                } while (other < end);
            }
        }
        row.slot = slot;
        row.tested += tested;
        return count;
    }

    private static int append(
            float[] xs,
            float[] ys,
            float x,
            float y,
            float reachX,
            float reachY,
            int slot,
            int other,
            int end,
            int[] first,
            int[] second,
            int count) {
        long hits = FloatVector.fromArray(FLOATS, xs, other)
                        .sub(x)
                        .abs()
                        .compare(LE, reachX)
                        .and(FloatVector.fromArray(FLOATS, ys, other)
                                .sub(y)
                                .abs()
                                .compare(LE, reachY))
                        .toLong()
                & Lanes.before(end, other);
        IntVector.broadcast(INTS, slot).intoArray(first, count);
        return Lanes.appendSlots(other, hits, second, count);
    }
}
