package dev.throng.spatial.kernel;

import dev.throng.spatial.shape.Body;
import java.util.Arrays;

/**
 * One pass over an index: a rounded box in the float coordinates of its columns, and the runs of slots that a structure
 * found for it. A kernel may report too many slots, but never too few, and says when it was not sure.
 */
public final class Scan {
    /** Kernels report slots. */
    public static final int SLOTS = 0;
    /** Kernels report rows. */
    public static final int ROWS = 1;
    /** Kernels report rows, and the high halves of their keys. */
    public static final int KEYS = 2;

    private static final double TAME = 1e18;

    /** The core. */
    public float minX, minY, minZ, maxX, maxY, maxZ;
    /** What is farther from the core than {@code outer} is a miss, and what is nearer than {@code inner} a hit. */
    public float outer, inner;
    /** The folded layers to look for, or 0 for any. */
    public int layers;

    public int output;
    /** Whether the slots that a kernel reported need the exact test. */
    public boolean doubt;

    /** The start and end of each run, in rising order. */
    public int[] runs = new int[32];
    /** The number of ints in use in {@link #runs}. */
    public int length;
    /** The number of slots in the runs. */
    public int total;

    private boolean measures;
    private boolean wild;

    /** Prepares to find the items that touch a shape. */
    @SuppressWarnings("exports") // Kernels only read the result.
    public void aim(Body shape, Packed packed) {
        length = 0;
        total = 0;
        doubt = !packed.solid && (shape.minZ > 0 || shape.maxZ < 0);
        measures = shape.radius > 0 || packed.round;
        wild = false;
        outer = 0;
        if (measures || packed.rounded) {
            aimNearest(shape, packed);
            return;
        }
        // Between floats, rounding inwards changes no answer.
        minX = up(shape.minX);
        minY = up(shape.minY);
        maxX = down(shape.maxX);
        maxY = down(shape.maxY);
        if (packed.solid) {
            minZ = up(shape.minZ);
            maxZ = down(shape.maxZ);
        }
    }

    /** Prepares a structure to find the runs around a slot's core. */
    public void aim(Packed packed, int slot, float reach) {
        length = 0;
        total = 0;
        outer = 0;
        minX = packed.minX[slot] - reach;
        minY = packed.minY[slot] - reach;
        maxX = packed.maxX[slot] + reach;
        maxY = packed.maxY[slot] + reach;
        if (packed.solid) {
            minZ = packed.minZ[slot] - reach;
            maxZ = packed.maxZ[slot] + reach;
        }
    }

    /** Adds a run, which may be empty. */
    public void add(int from, int to) {
        if (length == runs.length) {
            runs = Arrays.copyOf(runs, 2 * length);
        }
        runs[length] = from;
        runs[length + 1] = to;
        length += ((from - to) >>> 31) << 1;
        total += to - from;
    }

    /** Adds a run, as part of the last one if it goes on from it. */
    public void join(int from, int to) {
        if (length > 0 && runs[length - 1] == from) {
            runs[length - 1] = to;
            total += to - from;
        } else {
            add(from, to);
        }
    }

    /**
     * Tests the runs, and writes the {@link #output} from {@code out[count]} on. The arrays need room for every slot of
     * the runs and the padding. Returns the new count.
     */
    public int test(Kernels kernels, Packed packed, int[] out, int[] high, int count) {
        if (!wild) {
            return measures
                    ? kernels.within(packed, this, out, high, count)
                    : kernels.overlap(packed, this, out, high, count);
        }
        int end = count;
        for (int run = 0; run < length; run += 2) {
            for (int slot = runs[run]; slot < runs[run + 1]; slot++) {
                out[end++] = slot;
            }
        }
        return ScalarKernels.finish(packed, this, out, high, count, end);
    }

    private void aimNearest(Body shape, Packed packed) {
        double lowX = shape.minX - packed.originX;
        double lowY = shape.minY - packed.originY;
        double lowZ = packed.solid ? shape.minZ - packed.originZ : 0;
        double highX = shape.maxX - packed.originX;
        double highY = shape.maxY - packed.originY;
        double highZ = packed.solid ? shape.maxZ - packed.originZ : 0;
        // Zero is -0 at the low end and +0 at the high end, so that a difference of 0 has no sign.
        minX = -(0f - (float) lowX);
        minY = -(0f - (float) lowY);
        minZ = -(0f - (float) lowZ);
        maxX = (float) highX + 0f;
        maxY = (float) highY + 0f;
        maxZ = (float) highZ + 0f;
        if (!measures) {
            doubt = true;
            return;
        }
        double magnitude =
                Math.abs(lowX) + Math.abs(highX) + Math.abs(lowY) + Math.abs(highY) + Math.abs(lowZ) + Math.abs(highZ);
        double error = (packed.rounded ? 0x1p-23 : 0x1p-24) * magnitude + shape.radius * Packed.SLACK + 1 / TAME;
        outer = (float) (shape.radius + error);
        inner = (float) (shape.radius - error);
        // Squares of anything larger would overflow.
        wild = !(magnitude + shape.radius < TAME);
        if (wild) {
            doubt = true;
            outer = shape.radius > 0 ? outer : 0;
        }
    }

    /** Returns the least float that is not less than a value, with -0 for 0. */
    private static float up(double value) {
        return -down(-value);
    }

    /** Returns the greatest float that is not greater than a value, with +0 for 0. */
    private static float down(double value) {
        float near = (float) value;
        int bits = Float.floatToRawIntBits(near);
        // 1 if rounding went up. This is branch-free because for a double it goes either way at random.
        int over = (int) (Double.doubleToRawLongBits(Double.isInfinite(value) ? 0 : value - near + 0.0) >>> 63);
        return Float.intBitsToFloat(bits - over * (bits >> 31 | 1)) + 0f;
    }
}
