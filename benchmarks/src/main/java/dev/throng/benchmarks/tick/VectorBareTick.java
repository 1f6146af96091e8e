package dev.throng.benchmarks.tick;

import static jdk.incubator.vector.VectorOperators.F2I;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The bare tick on the Vector API. Each loop is a small method, so that the JIT keeps its vectors in registers. */
final class VectorBareTick extends BareTick {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    private static final int LANES = FLOATS.length();

    /** Each slot is tested against at least so many that follow it. */
    private static final int LEAST_STEPS = 6;

    /** No slot of this scene has a partner in its row that is more places on. */
    private static final int MOST_STEPS = 24;

    /** For each slot of a block, a bit for each later slot that it touches, as a float. */
    private final float[] later = new float[2 * BLOCK];

    private final int[] slots = new int[2 * BLOCK];

    VectorBareTick(Boxes boxes) {
        super(boxes);
    }

    @Override
    void move(int from, int to) {
        move(x, velocityX, from, to);
        move(y, velocityY, from, to);
        for (int row = from; row < to; row += LANES) {
            IntVector column = (IntVector)
                    FloatVector.fromArray(FLOATS, x, row).mul(1f / CELL_WIDTH).convert(F2I, 0);
            IntVector line = (IntVector)
                    FloatVector.fromArray(FLOATS, y, row).mul(1f / CELL_HEIGHT).convert(F2I, 0);
            line.mul(stride).add(column).add(1).intoArray(cells, row);
        }
    }

    private void move(float[] values, float[] steps, int from, int to) {
        for (int row = from; row < to; row += LANES) {
            FloatVector moved =
                    FloatVector.fromArray(FLOATS, values, row).add(FloatVector.fromArray(FLOATS, steps, row));
            moved.add(side, moved.compare(LT, 0))
                    .sub(side, moved.compare(GE, side))
                    .intoArray(values, row);
        }
    }

    @Override
    long pairs(int from, int to, int row) {
        markLater(from, to);
        long sum = sumLater(from, list(from, to), starts[(row + 1) * stride]);
        for (int i = 0, size = listBorder(from, to, (row + 1) * CELL_HEIGHT - REACH); i < size; i++) {
            int slot = slots[i];
            int above = (row + 1) * stride + column(gridX[slot]);
            sum += id(slot) * partners(gridX[slot], gridY[slot], starts[above - 1], starts[above + 2]);
        }
        return sum;
    }

    /** Tests the slots against those 1, 2, 3 and more places on, until all of those are beyond the neighbouring cell. */
    private void markLater(int from, int to) {
        for (int slot = from; slot < to; slot += LANES) {
            FloatVector ownX = FloatVector.fromArray(FLOATS, gridX, slot);
            FloatVector ownY = FloatVector.fromArray(FLOATS, gridY, slot);
            FloatVector bits = FloatVector.zero(FLOATS);
            for (int step = 1; step <= MOST_STEPS; step++) {
                FloatVector apartX = FloatVector.fromArray(FLOATS, gridX, slot + step)
                        .sub(ownX)
                        .abs();
                FloatVector apartY = FloatVector.fromArray(FLOATS, gridY, slot + step)
                        .sub(ownY)
                        .abs();
                bits = bits.add(1 << step, apartX.compare(LE, REACH).and(apartY.compare(LE, REACH)));
                if (step >= LEAST_STEPS
                        && !apartX.compare(LE, REACH + CELL_WIDTH).anyTrue()) {
                    break;
                }
            }
            bits.intoArray(later, slot - from);
        }
    }

    private int list(int from, int to) {
        int size = 0;
        for (int slot = from; slot < to; slot++) {
            slots[size] = slot;
            size += -Float.floatToRawIntBits(later[slot - from]) >>> 31;
        }
        return size;
    }

    private long sumLater(int from, int size, int rowEnd) {
        long sum = 0;
        for (int i = 0; i < size; i++) {
            int slot = slots[i];
            sum += id(slot)
                    * sumIds(slot, (int) later[slot - from] & ((1L << Math.min(Integer.SIZE, rowEnd - slot)) - 1));
        }
        return sum;
    }

    private int listBorder(int from, int to, float top) {
        int size = 0;
        for (int slot = from; slot < to; slot++) {
            slots[size] = slot;
            size += ~Float.floatToRawIntBits(gridY[slot] - top) >>> 31;
        }
        return size;
    }

    private long partners(float ownX, float ownY, int from, int to) {
        long sum = 0;
        for (int slot = from; slot < to; slot += LANES) {
            long hits = FloatVector.fromArray(FLOATS, gridX, slot)
                    .sub(ownX)
                    .abs()
                    .compare(LE, REACH)
                    .and(FloatVector.fromArray(FLOATS, gridY, slot)
                            .sub(ownY)
                            .abs()
                            .compare(LE, REACH))
                    .toLong();
            sum += sumIds(slot, hits & lowest(to - slot));
        }
        return sum;
    }

    @Override
    long sightings(int from, int to) {
        long sum = 0;
        for (int i = 0, size = listScouts(from, to); i < size; i++) {
            sum += look(slots[i]);
        }
        return sum;
    }

    private int listScouts(int from, int to) {
        int size = 0;
        for (int slot = from; slot < to; slot += LANES) {
            long scouts =
                    IntVector.fromArray(INTS, gridIds, slot).compare(LT, 0).toLong();
            for (; scouts != 0; scouts &= scouts - 1) {
                slots[size++] = slot + Long.numberOfTrailingZeros(scouts);
            }
        }
        return size;
    }

    @Override
    long seen(float scoutX, float scoutY, int from, int to) {
        long sum = 0;
        for (int slot = from; slot < to; slot += LANES) {
            // Adding a value's magnitude to it doubles it, or leaves 0 if it is negative.
            FloatVector outX =
                    FloatVector.fromArray(FLOATS, gridX, slot).sub(scoutX).abs().sub(Swarm.HALF_SIZE);
            FloatVector outY =
                    FloatVector.fromArray(FLOATS, gridY, slot).sub(scoutY).abs().sub(Swarm.HALF_SIZE);
            FloatVector gapX = outX.add(outX.abs());
            FloatVector gapY = outY.add(outY.abs());
            long hits = gapX.mul(gapX)
                    .add(gapY.mul(gapY))
                    .compare(LE, 4 * Swarm.SIGHT * Swarm.SIGHT)
                    .toLong();
            sum += sumIds(slot, hits & lowest(to - slot));
        }
        return sum;
    }

    private long sumIds(int first, long lanes) {
        long sum = 0;
        for (long left = lanes; left != 0; left &= left - 1) {
            sum += id(first + Long.numberOfTrailingZeros(left));
        }
        return sum;
    }

    private static long lowest(int lanes) {
        return (1L << Math.min(LANES, lanes)) - 1;
    }
}
