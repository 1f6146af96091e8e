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
     * Tests each of a row's next 64 slots against the few that follow it, a vector of slots at a time. Where items are sparse,
     * that finds all partners within the row for nearly every one.
     */
    static int screen(Packed packed, CellRow row) {
        float[] xs = packed.minX;
        float[] ys = packed.minY;
        int count = Math.min(Long.SIZE, row.to - row.slot);
        long items = 0;
        long partnered = 0;
        long cleared = 0;
        long bordering = 0;
        for (int done = 0; done < count; done += Lanes.COUNT) {
            int slot = row.slot + done;
            FloatVector x = FloatVector.fromArray(FLOATS, xs, slot);
            FloatVector y = FloatVector.fromArray(FLOATS, ys, slot);
            FloatVector partners = FloatVector.zero(FLOATS);
            for (int step = 1; step <= WINDOW; step++) {
                partners = partners.add(
                        1 << (step - 1),
                        FloatVector.fromArray(FLOATS, xs, slot + step)
                                .sub(x)
                                .abs()
                                .compare(LE, row.reachX)
                                .and(FloatVector.fromArray(FLOATS, ys, slot + step)
                                        .sub(y)
                                        .abs()
                                        .compare(LE, row.reachY)));
            }
            partners.intoArray(row.laterPartners, done);
            partnered |= partners.compare(GT, 0).toLong() << done;
            cleared |= FloatVector.fromArray(FLOATS, xs, slot + WINDOW + 1)
                            .sub(x)
                            .compare(GT, row.clearance)
                            .and(x.compare(GT, row.innerLeft))
                            .and(x.compare(LT, row.innerRight))
                            .toLong()
                    << done;
            bordering |= y.compare(GT, row.top).toLong() << done;
            items |= x.compare(EQ, x).toLong() << done;
        }
        items &= lowest(count);
        // The slots after the row's end say nothing about this row.
        row.unknown = items & ~(cleared & lowest(row.starts[row.own + row.last + 1] - row.slot - WINDOW));
        row.suspects = (items & partnered) | row.unknown;
        row.bordering = items & bordering & ~row.unknown;
        return count;
    }

    /** Returns a mask of so many bits, with no branch. */
    private static long lowest(int bits) {
        return (((1L << bits) - 1) | ((63 - bits) >> 31)) & ~(bits >> 31);
    }

    /** Finds the partners in the next row of the slots that border on it, and returns how many it tested. */
    static int screenNextRow(Packed packed, CellRow row) {
        float[] xs = packed.minX;
        float[] ys = packed.minY;
        int[] starts = row.starts;
        long partnered = 0;
        long unknown = 0;
        int tested = 0;
        for (long left = row.bordering; left != 0; left &= left - 1) {
            int lane = Long.numberOfTrailingZeros(left) & 63;
            float x = xs[row.slot + lane];
            int start = starts[row.next + row.column(x - row.left)];
            int length = starts[row.next + row.column(x - row.right) + 1] - start;
            long hits = FloatVector.fromArray(FLOATS, xs, start)
                            .sub(x)
                            .abs()
                            .compare(LE, row.reachX)
                            .and(FloatVector.fromArray(FLOATS, ys, start)
                                    .sub(ys[row.slot + lane])
                                    .abs()
                                    .compare(LE, row.reachY))
                            .toLong()
                    & ((1L << length) - 1);
            row.nextPartners[lane] = (int) hits;
            row.nextStarts[lane] = start;
            partnered |= (-hits >>> 63) << lane;
            unknown |= (long) ((Lanes.COUNT - length) >>> 31) << lane;
            tested += length;
        }
        row.bordering = partnered;
        row.unknown |= unknown;
        row.suspects |= partnered | unknown;
        return tested;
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
            int lane = Long.numberOfTrailingZeros(suspects);
            int slot = row.slot + lane;
            if (((row.unknown >>> lane) & 1) == 0) {
                long partners = (int) row.laterPartners[lane]
                        | (((long) row.nextPartners[lane] << Integer.SIZE) & -((row.bordering >>> lane) & 1));
                // A bit from 32 up stands for a slot of the next row.
                int leap = row.nextStarts[lane] - Integer.SIZE - slot - 1;
                do {
                    int bit = Long.numberOfTrailingZeros(partners);
                    first[count] = slot;
                    second[count++] = slot + 1 + bit + (leap & -(bit >>> 5));
                    partners &= partners - 1;
                } while (partners != 0);
                continue;
            }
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
