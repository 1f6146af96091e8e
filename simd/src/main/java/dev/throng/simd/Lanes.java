package dev.throng.simd;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * What the kernels share. Columns are padded, so a run's last vector is read in full and its extra lanes are masked
 * off. A hole's NaN fails every comparison.
 *
 * <p>Vectors stay in registers only while they stay within one compiled method and off the joins of branches. So no
 * method takes or returns one, and lanes that hit travel as the bits of a {@code long}. A new branch in a kernel needs
 * a variant that takes it in the spatial module's {@code KernelWarmUp}. Each helper here has at most 35 bytes, which the
 * JIT inlines however seldom it saw them called.
 *
 * <p>The JIT may check a column's length before the loop, though the branch that reads it is not taken, and goes back to
 * the interpreter if it is empty. So a column that is not wanted is replaced by one that is there.
 */
final class Lanes {
    static final VectorSpecies<Float> FLOATS =
            FloatVector.SPECIES_PREFERRED.length() > 16 ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
    static final int COUNT = FLOATS.length();

    /** Only the widest processors can squeeze lanes together in one instruction. The others look the lanes up. */
    static final boolean COMPRESSES = COUNT == 16;

    /** Whether the lanes that hit can be picked from a column. Before JDK 24, only by compressing them. */
    static final boolean PICKS = COMPRESSES || Runtime.version().feature() >= 24;

    /** The numbers of the lanes in turn if they are compressed, and otherwise those of the set lanes of each mask. */
    static final int[] NUMBERS = numbers();

    private Lanes() {}

    /** Returns the lanes from a slot on that come before the end of its run. */
    static long before(int end, int slot) {
        return (1L << Math.min(COUNT, end - slot)) - 1;
    }

    /** Writes the slots of the lanes that hit. */
    static void number(int slot, long hits, int[] out, int at) {
        if (COMPRESSES) {
            compressSlots(slot, hits, out, at);
        } else {
            lookUpSlots(slot, hits, out, at);
        }
    }

    private static void compressSlots(int slot, long hits, int[] out, int at) {
        IntVector.fromArray(INTS, NUMBERS, 0)
                .add(slot)
                .compress(VectorMask.fromLong(INTS, hits))
                .intoArray(out, at);
    }

    private static void lookUpSlots(int slot, long hits, int[] out, int at) {
        IntVector.fromArray(INTS, NUMBERS, (int) hits * COUNT).add(slot).intoArray(out, at);
    }

    /** Writes the values of the lanes that hit. */
    static void pick(int[] column, int slot, long hits, int[] out, int at) {
        if (COMPRESSES) {
            compress(column, slot, hits, out, at);
        } else {
            select(column, slot, hits, out, at);
        }
    }

    private static void compress(int[] column, int slot, long hits, int[] out, int at) {
        IntVector.fromArray(INTS, column, slot)
                .compress(VectorMask.fromLong(INTS, hits))
                .intoArray(out, at);
    }

    private static void select(int[] column, int slot, long hits, int[] out, int at) {
        IntVector.fromArray(INTS, NUMBERS, (int) hits * COUNT)
                .selectFrom(IntVector.fromArray(INTS, column, slot))
                .intoArray(out, at);
    }

    private static int[] numbers() {
        if (COMPRESSES) {
            return IntStream.range(0, COUNT).toArray();
        }
        int[] numbers = new int[COUNT * (1 << COUNT)];
        for (int mask = 0; mask < 1 << COUNT; mask++) {
            for (int rest = mask, at = mask * COUNT; rest != 0; rest &= rest - 1) {
                numbers[at++] = Integer.numberOfTrailingZeros(rest);
            }
        }
        return numbers;
    }
}
