package dev.throng.simd;

import dev.throng.spatial.kernel.Kernels;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import dev.throng.spatial.kernel.ScalarKernels;
import dev.throng.spatial.kernel.Scan;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Tests a whole vector of slots at once. Columns are padded, so a run's last vector is read in full and its extra lanes
 * are masked off. A hole's NaN fails every comparison.
 *
 * <p>Vectors stay in registers only while they stay within one compiled method and off the joins of branches. So the
 * loops are written out, and lanes that hit travel as the bits of a {@code long}.
 */
public final class VectorKernels implements Kernels {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() > Packed.PADDING
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    private static final int LANES = FLOATS.length();

    /** Only the widest processors can squeeze lanes together in one instruction. The others look the lanes up. */
    private static final boolean COMPRESSES = LANES == 16;
    /** The numbers of the lanes in turn if they are compressed, and otherwise those of the set lanes of each mask. */
    private static final int[] LANE_NUMBERS = laneNumbers();

    /** For the service loader. */
    public VectorKernels() {}

    @Override
    public int overlap(Packed packed, Scan scan, int[] out, int[] high, int count) {
        FloatVector lowX = FloatVector.broadcast(FLOATS, scan.minX);
        FloatVector lowY = FloatVector.broadcast(FLOATS, scan.minY);
        FloatVector highX = FloatVector.broadcast(FLOATS, scan.maxX);
        FloatVector highY = FloatVector.broadcast(FLOATS, scan.maxY);
        int[] runs = scan.runs;
        int end = count;
        for (int run = 0; run < scan.length; run += 2) {
            int slot = runs[run];
            int to = runs[run + 1];
            do {
                long hits = FloatVector.fromArray(FLOATS, packed.minX, slot)
                                .compare(VectorOperators.LE, highX)
                                .and(FloatVector.fromArray(FLOATS, packed.maxX, slot)
                                        .compare(VectorOperators.GE, lowX))
                                .and(FloatVector.fromArray(FLOATS, packed.minY, slot)
                                        .compare(VectorOperators.LE, highY))
                                .and(FloatVector.fromArray(FLOATS, packed.maxY, slot)
                                        .compare(VectorOperators.GE, lowY))
                                .toLong()
                        & lanesBefore(to, slot);
                if (packed.solid) {
                    hits &= overlapping(packed.minZ, packed.maxZ, slot, scan.minZ, scan.maxZ);
                }
                end = report(packed, scan, slot, hits, out, high, end);
                slot += LANES;
            } while (slot < to);
        }
        return COMPRESSES ? end : ScalarKernels.translate(packed, scan, out, high, count, end);
    }

    @Override
    public int within(Packed packed, Scan scan, int[] out, int[] high, int count) {
        if (packed.solid || packed.round) {
            return withinAny(packed, scan, out, high, count);
        }
        FloatVector lowX = FloatVector.broadcast(FLOATS, scan.minX);
        FloatVector lowY = FloatVector.broadcast(FLOATS, scan.minY);
        FloatVector highX = FloatVector.broadcast(FLOATS, scan.maxX);
        FloatVector highY = FloatVector.broadcast(FLOATS, scan.maxY);
        FloatVector miss = FloatVector.broadcast(FLOATS, 4 * scan.outer * scan.outer);
        FloatVector hit = FloatVector.broadcast(FLOATS, 4 * scan.inner * Math.abs(scan.inner));
        int[] runs = scan.runs;
        int end = count;
        long doubt = 0;
        for (int run = 0; run < scan.length; run += 2) {
            int slot = runs[run];
            int to = runs[run + 1];
            do {
                FloatVector left =
                        FloatVector.fromArray(FLOATS, packed.minX, slot).sub(highX);
                FloatVector right = lowX.sub(FloatVector.fromArray(FLOATS, packed.maxX, slot));
                FloatVector below =
                        FloatVector.fromArray(FLOATS, packed.minY, slot).sub(highY);
                FloatVector above = lowY.sub(FloatVector.fromArray(FLOATS, packed.maxY, slot));
                FloatVector x = left.add(left.abs()).add(right.add(right.abs()));
                FloatVector y = below.add(below.abs()).add(above.add(above.abs()));
                FloatVector squared = x.mul(x).add(y.mul(y));
                long hits = squared.compare(VectorOperators.LE, miss).toLong() & lanesBefore(to, slot);
                doubt |= hits & squared.compare(VectorOperators.GT, hit).toLong();
                end = report(packed, scan, slot, hits, out, high, end);
                slot += LANES;
            } while (slot < to);
        }
        scan.doubt |= doubt != 0;
        return COMPRESSES ? end : ScalarKernels.translate(packed, scan, out, high, count, end);
    }

    /** The same for 3D and for balls. What an index lacks is read from another column and multiplied by 0. */
    private static int withinAny(Packed packed, Scan scan, int[] out, int[] high, int count) {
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
                long hits = squared.compare(VectorOperators.LE, far.mul(far)).toLong() & lanesBefore(to, slot);
                doubt |= hits
                        & squared.compare(VectorOperators.GT, near.mul(near.abs()))
                                .toLong();
                end = report(packed, scan, slot, hits, out, high, end);
                slot += LANES;
            } while (slot < to);
        }
        scan.doubt |= doubt != 0;
        return COMPRESSES ? end : ScalarKernels.translate(packed, scan, out, high, count, end);
    }

    @Override
    public int pairs(Packed packed, PairScan scan, int[] first, int[] second) {
        if (packed.bare) {
            return barePairs(packed, scan, first, second);
        }
        if (scan.padded) {
            return paddedPairs(packed, scan, first, second);
        }
        int[] runs = scan.runs;
        int count = 0;
        for (int run = 0; run < scan.length; run += 3) {
            int slot = runs[run];
            int other = runs[run + 1];
            int to = runs[run + 2];
            do {
                long hits = overlapping(packed.minX, packed.maxX, other, packed.minX[slot], packed.maxX[slot])
                        & overlapping(packed.minY, packed.maxY, other, packed.minY[slot], packed.maxY[slot])
                        & lanesBefore(to, other);
                if (packed.solid) {
                    hits &= overlapping(packed.minZ, packed.maxZ, other, packed.minZ[slot], packed.maxZ[slot]);
                }
                IntVector.broadcast(INTS, slot).intoArray(first, count);
                count = reportSlots(other, hits, second, count);
                other += LANES;
            } while (other < to);
        }
        return count;
    }

    private static int barePairs(Packed packed, PairScan scan, int[] first, int[] second) {
        int[] runs = scan.runs;
        int count = 0;
        for (int run = 0; run < scan.length; run += 3) {
            int slot = runs[run];
            int other = runs[run + 1];
            int to = runs[run + 2];
            do {
                long hits = close(packed.minX, slot, scan.reachX, other)
                        & close(packed.minY, slot, scan.reachY, other)
                        & lanesBefore(to, other);
                if (packed.solid) {
                    hits &= close(packed.minZ, slot, scan.reachZ, other);
                }
                // An item has few partners in one vector, and writing them one by one beats storing two whole vectors.
                do {
                    first[count] = slot;
                    second[count] = other + Long.numberOfTrailingZeros(hits);
                    count += (int) (-hits >>> 63);
                    hits &= hits - 1;
                } while (hits != 0);
                other += LANES;
            } while (other < to);
        }
        return count;
    }

    private static long close(float[] centres, int slot, float reach, int other) {
        float centre = centres[slot];
        return FloatVector.fromArray(FLOATS, centres, other)
                .sub(centre)
                .abs()
                .compare(VectorOperators.LE, reach + Math.abs(centre) * Packed.SLACK)
                .toLong();
    }

    private static int paddedPairs(Packed packed, PairScan scan, int[] first, int[] second) {
        float[] radius = packed.round ? packed.radius : packed.minY;
        float grown = packed.round ? 1 + Packed.SLACK : 0;
        int[] runs = scan.runs;
        int count = 0;
        for (int run = 0; run < scan.length; run += 3) {
            int slot = runs[run];
            int other = runs[run + 1];
            int to = runs[run + 2];
            float reach = packed.reach(slot, scan.margin);
            do {
                long hits = near(packed.minX, packed.maxX, radius, grown, slot, reach, other)
                        & near(packed.minY, packed.maxY, radius, grown, slot, reach, other)
                        & lanesBefore(to, other);
                if (packed.solid) {
                    hits &= near(packed.minZ, packed.maxZ, radius, grown, slot, reach, other);
                }
                IntVector.broadcast(INTS, slot).intoArray(first, count);
                count = reportSlots(other, hits, second, count);
                other += LANES;
            } while (other < to);
        }
        return count;
    }

    @Override
    public void sort(int[] keys, int count, int[] sorted) {
        for (int i = 0; i < count; i++) {
            int key = keys[i];
            int place = 0;
            int at = 0;
            do {
                place += Long.bitCount(IntVector.fromArray(INTS, keys, at)
                                .compare(VectorOperators.LT, key)
                                .toLong()
                        & lanesBefore(count, at));
                at += LANES;
            } while (at < count);
            sorted[place] = key;
        }
    }

    @Override
    public boolean isFast() {
        return LANES >= 8;
    }

    private static long overlapping(float[] min, float[] max, int slot, float low, float high) {
        return FloatVector.fromArray(FLOATS, min, slot)
                .compare(VectorOperators.LE, high)
                .and(FloatVector.fromArray(FLOATS, max, slot).compare(VectorOperators.GE, low))
                .toLong();
    }

    private static long near(float[] min, float[] max, float[] radius, float grown, int slot, float reach, int other) {
        FloatVector allowed =
                FloatVector.fromArray(FLOATS, radius, other).mul(grown).add(reach);
        return FloatVector.fromArray(FLOATS, min, other)
                .sub(max[slot])
                .compare(VectorOperators.LE, allowed)
                .and(FloatVector.fromArray(FLOATS, max, other)
                        .sub(min[slot])
                        .compare(VectorOperators.GE, allowed.neg()))
                .toLong();
    }

    private static long lanesBefore(int end, int slot) {
        return (1L << Math.min(LANES, end - slot)) - 1;
    }

    /** Appends the lanes that hit and are on the scan's layers. Without compression they stay slots, for now. */
    private static int report(Packed packed, Scan scan, int slot, long lanes, int[] out, int[] high, int count) {
        long hits = lanes;
        if (scan.layers != 0) {
            hits &= IntVector.fromArray(INTS, packed.layers, slot)
                    .and(scan.layers)
                    .compare(VectorOperators.NE, 0)
                    .toLong();
        }
        if (!COMPRESSES || scan.output == Scan.SLOTS) {
            return reportSlots(slot, hits, out, count);
        }
        VectorMask<Integer> mask = VectorMask.fromLong(INTS, hits);
        IntVector.fromArray(INTS, packed.rows, slot).compress(mask).intoArray(out, count);
        if (scan.output == Scan.KEYS) {
            IntVector.fromArray(INTS, packed.high, slot).compress(mask).intoArray(high, count);
        }
        return count + Long.bitCount(hits);
    }

    private static int reportSlots(int slot, long hits, int[] out, int count) {
        if (COMPRESSES) {
            IntVector.fromArray(INTS, LANE_NUMBERS, 0)
                    .add(slot)
                    .compress(VectorMask.fromLong(INTS, hits))
                    .intoArray(out, count);
        } else {
            IntVector.fromArray(INTS, LANE_NUMBERS, (int) hits * LANES)
                    .add(slot)
                    .intoArray(out, count);
        }
        return count + Long.bitCount(hits);
    }

    private static int[] laneNumbers() {
        if (COMPRESSES) {
            return IntStream.range(0, LANES).toArray();
        }
        int[] numbers = new int[LANES * (1 << LANES)];
        for (int mask = 0; mask < 1 << LANES; mask++) {
            for (int rest = mask, at = mask * LANES; rest != 0; rest &= rest - 1) {
                numbers[at++] = Integer.numberOfTrailingZeros(rest);
            }
        }
        return numbers;
    }
}
