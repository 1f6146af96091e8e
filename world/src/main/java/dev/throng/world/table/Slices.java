package dev.throng.world.table;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the rows whose entity index leaves a certain remainder, a cluster at a time. Each bit of the remainder is a plane, so it
 * is worked out once for each entity and then moves with its row.
 */
public final class Slices {
    /** The bits of each entity's remainder by a divisor, or with 0 those of its index. */
    static final class Remainders {
        private final TableSet tables;
        private final int divisor;
        private final Plane known;
        private final List<Plane> bits = new ArrayList<>();

        Remainders(TableSet tables, int divisor) {
            this.tables = tables;
            this.divisor = divisor;
            known = tables.newPlane(null);
        }

        private void widen(int width) {
            while (bits.size() < width) {
                bits.add(tables.newPlane(null));
                known.clear();
            }
        }

        private void complete(Table table) {
            // New rows are mostly the last.
            for (int word = table.words() - 1; known.count(table) < table.size(); word--) {
                for (long left = table.occupied(word) & ~known.word(table, word); left != 0; left &= left - 1) {
                    int row = (word << 6) + Long.numberOfTrailingZeros(left);
                    int remainder = divisor == 0 ? table.ids()[row] : table.ids()[row] % divisor;
                    for (int bit = 0; bit < bits.size(); bit++) {
                        bits.get(bit).or(table, word, (long) ((remainder >>> bit) & 1) << row);
                    }
                    known.set(table, row);
                }
            }
        }
    }

    private final Remainders remainders;
    private final int count;

    /** The words of each bit in the entered table. */
    private final long[][] words;

    private int slice;

    Slices(Remainders remainders, int count) {
        this.remainders = remainders;
        this.count = count;
        words = new long[Integer.SIZE - Integer.numberOfLeadingZeros(count - 1)][];
        remainders.widen(words.length);
    }

    /** Picks the slice whose turn it is, for a system that has run so many times. */
    public void pick(long turn) {
        slice = (int) (turn % count);
    }

    public void enter(Table table) {
        remainders.complete(table);
        for (int bit = 0; bit < words.length; bit++) {
            words[bit] = remainders.bits.get(bit).in(table).words();
        }
    }

    /** Returns the rows of a cluster of the entered table that are in the picked slice, and perhaps some beyond its last. */
    public long word(int word) {
        long rows = -1L;
        for (int bit = 0; bit < words.length; bit++) {
            rows &= words[bit][word] ^ (((slice >>> bit) & 1) - 1L);
        }
        return rows;
    }
}
