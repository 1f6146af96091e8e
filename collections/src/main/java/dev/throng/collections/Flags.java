package dev.throng.collections;

/**
 * Up to 64 flags in a plain {@code long}, which fits in a component's field. A flag is a mask of one bit, so that
 * several combine with {@code |}. For more than 64, use {@link Bits}.
 *
 * <pre>{@code
 * long state = Flags.of(Status.BURNING) | Flags.of(Status.WET);
 * state = Flags.without(state, Flags.of(Status.BURNING));
 * for (int i = Flags.next(state, 0); i >= 0; i = Flags.next(state, i + 1)) show(STATUSES[i]);
 * }</pre>
 */
public final class Flags {
    private Flags() {}

    /** Returns the flag with an index from 0 to 63. */
    public static long of(int index) {
        if (index < 0 || index >= Long.SIZE) {
            throw new IllegalArgumentException(
                    "A flag's index must be from 0 to 63, but is " + index + ". Use Bits for more.");
        }
        return 1L << index;
    }

    /** Returns the flag whose index is a constant's ordinal. Saved flags therefore depend on the constants' order. */
    @SuppressWarnings("EnumOrdinal")
    public static long of(Enum<?> constant) {
        return of(constant.ordinal());
    }

    /** Returns the flags with those of the mask set. */
    public static long with(long flags, long mask) {
        return flags | mask;
    }

    /** Returns the flags with those of the mask cleared. */
    public static long without(long flags, long mask) {
        return flags & ~mask;
    }

    /** Returns the flags with those of the mask flipped. */
    public static long toggle(long flags, long mask) {
        return flags ^ mask;
    }

    /** Says whether every flag of the mask is set. */
    public static boolean containsAll(long flags, long mask) {
        return (flags & mask) == mask;
    }

    /** Says whether some flag of the mask is set. */
    public static boolean containsAny(long flags, long mask) {
        return (flags & mask) != 0;
    }

    /** Counts the flags that are set. */
    public static int count(long flags) {
        return Long.bitCount(flags);
    }

    /** Returns the index of the first flag that is set at or after {@code from}, or -1. */
    public static int next(long flags, int from) {
        long rest = from >= Long.SIZE ? 0 : flags & -of(from);
        return rest == 0 ? -1 : Long.numberOfTrailingZeros(rest);
    }
}
