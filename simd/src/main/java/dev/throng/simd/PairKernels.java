package dev.throng.simd;

import static dev.throng.simd.Lanes.FLOATS;
import static dev.throng.simd.Lanes.INTS;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.throng.spatial.kernel.CellRow;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Tests each item against a vector of its candidates at a time. */
final class PairKernels {
    /** A screening tests each item against so many of the slots after it. */
    static final int WINDOW = 6;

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
                Lanes.number(other, hits, second, count);
                count += Long.bitCount(hits);
                other += Lanes.COUNT;
            } while (other < to);
        }
        return count;
    }

    /**
     * Marks which of a row's next 64 slots may have a partner. Where items are sparse most have none, and testing a vector
     * of items against the slots that follow each of them is the cheapest way to tell.
     */
    static int screen(Packed packed, CellRow row) {
        float[] xs = packed.minX;
        float[] ys = packed.minY;
        int count = Math.min(Long.SIZE, row.to - row.slot);
        long suspects = 0;
        for (int done = 0; done < count; done += Lanes.COUNT) {
            int slot = row.slot + done;
            FloatVector x = FloatVector.fromArray(FLOATS, xs, slot);
            FloatVector y = FloatVector.fromArray(FLOATS, ys, slot);
            long lanes = ~FloatVector.fromArray(FLOATS, xs, slot + WINDOW + 1)
                    .sub(x)
                    .compare(GT, row.clearance)
                    .and(x.compare(GT, row.innerLeft))
                    .and(x.compare(LT, row.innerRight))
                    .and(y.compare(LE, row.top))
                    .toLong();
            for (int other = slot + 1; other <= slot + WINDOW; other++) {
                lanes |= FloatVector.fromArray(FLOATS, xs, other)
                        .sub(x)
                        .abs()
                        .compare(LE, row.reachX)
                        .and(FloatVector.fromArray(FLOATS, ys, other)
                                .sub(y)
                                .abs()
                                .compare(LE, row.reachY))
                        .toLong();
            }
            suspects |= (lanes & x.compare(EQ, x).toLong() & Lanes.before(count, done)) << done;
        }
        row.suspects = suspects;
        return count;
    }

    /** Appends the pairs of the suspects for as long as there is room, and leaves the rest of them marked. */
    static int suspectPairs(Packed packed, CellRow row, int[] first, int[] second, int from) {
        float[] xs = packed.minX;
        float[] ys = packed.minY;
        int[] starts = row.starts;
        int most = first.length - row.room();
        long suspects = row.suspects;
        int count = from;
        for (; suspects != 0 && count <= most; suspects &= suspects - 1) {
            int slot = row.slot + Long.numberOfTrailingZeros(suspects);
            float x = xs[slot];
            float y = ys[slot];
            int after = row.column(x - row.right) + 1;
            int other = slot + 1;
            int end = starts[row.own + after];
            int nextStart = starts[row.next + row.column(x - row.left)];
            int nextEnd = y > row.top ? starts[row.next + after] : nextStart;
            row.tested += end - other + nextEnd - nextStart;
            while (true) {
                long hits = FloatVector.fromArray(FLOATS, xs, other)
                                .sub(x)
                                .abs()
                                .compare(LE, row.reachX)
                                .and(FloatVector.fromArray(FLOATS, ys, other)
                                        .sub(y)
                                        .abs()
                                        .compare(LE, row.reachY))
                                .toLong()
                        & Lanes.before(end, other);
                IntVector.broadcast(INTS, slot).intoArray(first, count);
                Lanes.number(other, hits, second, count);
                count += Long.bitCount(hits);
                other += Lanes.COUNT;
                if (other >= end) {
                    if (nextStart == nextEnd) {
                        break;
                    }
                    other = nextStart;
                    end = nextEnd;
                    nextStart = nextEnd;
                }
            }
        }
        row.suspects = suspects;
        return count;
    }
}
