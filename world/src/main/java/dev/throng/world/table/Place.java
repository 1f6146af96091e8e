package dev.throng.world.table;

import dev.throng.collections.Handles;

/** Where an entity is, packed into its handle's payload: a table's id above a row. */
public final class Place {
    private static final int ROW_BITS = 27;

    /** The payload of a handle that a command has reserved. Table 0 does not exist, and so has no components. */
    public static final long RESERVED = 0;

    /** The least payload of an entity that is alive. */
    public static final long FIRST = 1L << ROW_BITS;

    /** One more than the highest id of a table. */
    public static final int TABLE_LIMIT = 1 << (Handles.PAYLOAD_BITS - ROW_BITS);

    private Place() {}

    /** Returns the place of a table's row 0. */
    public static long first(int table) {
        return FIRST * table;
    }

    /** Says whether two places are in one table, given the bits in which they differ. */
    public static boolean isWithinTable(long difference) {
        return difference >>> ROW_BITS == 0;
    }

    public static long of(Table table, int row) {
        return table.firstPlace + row;
    }

    public static int table(long place) {
        return (int) (place >>> ROW_BITS);
    }

    public static int row(long place) {
        return (int) place & (int) (FIRST - 1);
    }
}
