package dev.throng.spatial.item;

import java.util.Arrays;

/** Ids or layers for a batch. An {@code int} is read without its sign. */
public final class IntegerInput extends PutInput {
    int[] ints = ArraySizes.NO_INTS;
    private long[] longs = ArraySizes.NO_LONGS;
    private long constant;

    IntegerInput(String name, long constant) {
        super(name);
        this.constant = constant;
    }

    public void set(long value) {
        constant = value;
        aim(CONSTANT, Integer.MAX_VALUE);
    }

    public void set(int[] values) {
        aim(NARROW, values.length);
        ints = values;
    }

    public void set(long[] values) {
        aim(WIDE, values.length);
        longs = values;
    }

    long get(int i) {
        return kind == CONSTANT ? constant : kind == NARROW ? ints[i] & 0xFFFFFFFFL : longs[i];
    }

    boolean isInts() {
        return kind == NARROW;
    }

    /** Says whether this is an array of ints, a range of which is in another array from a position on. */
    boolean matches(int from, int to, int[] other, int first) {
        return kind == NARROW && Arrays.equals(ints, from, to, other, first, first + to - from);
    }

    /** Says whether an array of ints counts up in ones over a range. */
    boolean countsUp(int from, int to) {
        if (kind != NARROW || ints[to - 1] - ints[from] != to - 1 - from) {
            return false;
        }
        int[] values = ints;
        int steps = 0;
        for (int i = from + 1; i < to; i++) {
            steps |= values[i] - values[i - 1] - 1;
        }
        return steps == 0;
    }

    /** Says whether the low 32 bits of any element are a negative {@code int}. */
    boolean hasNegativeInt(int from, int to) {
        int narrow = 0;
        long wide = 0;
        if (kind == NARROW) {
            for (int i = from; i < to; i++) {
                narrow |= ints[i];
            }
        } else if (kind == WIDE) {
            for (int i = from; i < to; i++) {
                wide |= longs[i];
            }
        }
        return (narrow | (int) wide) < 0;
    }
}
