package dev.throng.spatial.layout;

import dev.throng.spatial.embed.Crew;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Rebuilds a grid that is too large for the cache, where one counting sort would miss at every step. First each chunk
 * of rows is sorted by band, a band being a range of cells. Then each band collects its rows from all chunks and sorts
 * them by cell. Every step stays in the cache, and the chunks and the bands can go to any threads: the result is that
 * of the one counting sort.
 */
final class BandSorter {
    /** Below so many items, one counting sort is faster. */
    static final int WORTHWHILE = 160_000;

    // An entry is a cell within its band, above a row within its chunk.
    private static final int ROW_BITS = 14;
    private static final int CHUNK = 1 << ROW_BITS;
    private static final int LEAST_CELL_BITS = 12;

    private final Grid grid;
    private final GridFiler filer;
    private final Items items;
    private final Packed packed;
    private final IntConsumer dealChunk = this::deal;
    private final IntConsumer sortBand = this::sortBand;

    private int cellBits;
    private int bands;
    private int chunks;
    private boolean bare;

    /** For each chunk, where each band's entries start, and then where the last one's end. */
    private int[] offsets = Capacity.NO_INTS;

    private long[] strains = Capacity.NO_LONGS;

    BandSorter(Grid grid, GridFiler filer) {
        this.grid = grid;
        this.filer = filer;
        items = grid.items;
        packed = grid.packed;
    }

    /** Sorts the rows into slots and fills the columns. The rows are not told their slots. */
    void sort(boolean bare, Crew crew) {
        this.bare = bare;
        int spread = Integer.SIZE - Integer.numberOfLeadingZeros(grid.cellCount >> 8);
        cellBits = Math.max(LEAST_CELL_BITS, Math.min(Integer.SIZE - ROW_BITS, spread));
        bands = ((grid.cellCount - 1) >> cellBits) + 1;
        chunks = ((items.rowLimit - 1) >> ROW_BITS) + 1;
        offsets = Capacity.atLeast(offsets, chunks * (bands + 1));
        strains = strains.length < bands ? new long[Capacity.ample(bands)] : strains;
        packed.resize(items.size(), bare);
        packed.lengthenX(items.rowLimit);
        if (!bare) {
            // Filing items of several sizes changes the levels, so it cannot be shared.
            filer.file(0, items.rowLimit, false);
        }
        crew.run(dealChunk, chunks);
        crew.run(sortBand, bands);
        grid.starts[grid.cellCount] = packed.slotCount;
        grid.strain = 0;
        for (int band = 0; band < bands; band++) {
            grid.strain += strains[band];
        }
    }

    long bytes() {
        return 4L * offsets.length + 8L * strains.length;
    }

    /** Leaves a chunk's entries, in order of band and then row, in place of its rows' slots. */
    private void deal(int chunk) {
        float[] cells = packed.minX;
        int cellCount = grid.cellCount;
        int[] entries = items.slots;
        int[] offsets = this.offsets;
        int bits = cellBits;
        int from = chunk << ROW_BITS;
        int to = Math.min(items.rowLimit, from + CHUNK);
        int base = chunk * (bands + 1);
        if (bare) {
            filer.file(from, to, true);
        }
        Arrays.fill(offsets, base, base + bands + 1, 0);
        for (int row = from; row < to; row++) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < cellCount) {
                offsets[base + (cell >> bits)]++;
            }
        }
        toEnds(offsets, base, base + bands + 1, from);
        for (int row = to - 1; row >= from; row--) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < cellCount) {
                entries[--offsets[base + (cell >> bits)]] = (cell & ((1 << bits) - 1)) << ROW_BITS | (row - from);
            }
        }
    }

    private void sortBand(int band) {
        int firstCell = band << cellBits;
        int endCell = Math.min(grid.cellCount, firstCell + (1 << cellBits));
        int from = 0;
        int to = 0;
        Arrays.fill(grid.starts, firstCell, endCell, 0);
        for (int chunk = 0, at = band; chunk < chunks; chunk++, at += bands + 1) {
            count(items.slots, offsets[at], offsets[at + 1], grid.starts, firstCell);
            from += offsets[at] - (chunk << ROW_BITS);
            to += offsets[at + 1] - (chunk << ROW_BITS);
        }
        strains[band] = toEnds(grid.starts, firstCell, endCell, from);
        for (int chunk = chunks - 1; chunk >= 0; chunk--) {
            int at = chunk * (bands + 1) + band;
            place(offsets[at], offsets[at + 1], firstCell, chunk << ROW_BITS);
        }
        packed.gather(from, to);
    }

    /** Turns counts into ends, which filling backwards turns into starts. Returns the sum of their squares. */
    private static long toEnds(int[] counts, int from, int to, int first) {
        long squares = 0;
        int end = first;
        for (int i = from; i < to; i++) {
            squares += (long) counts[i] * counts[i];
            end += counts[i];
            counts[i] = end;
        }
        return squares;
    }

    private static void count(int[] entries, int from, int to, int[] counts, int firstCell) {
        for (int i = from; i < to; i++) {
            counts[firstCell + (entries[i] >>> ROW_BITS)]++;
        }
    }

    private void place(int from, int to, int firstCell, int firstRow) {
        int[] entries = items.slots;
        int[] ends = grid.starts;
        int[] rows = packed.rows;
        for (int i = to - 1; i >= from; i--) {
            int entry = entries[i];
            rows[--ends[firstCell + (entry >>> ROW_BITS)]] = firstRow + (entry & (CHUNK - 1));
        }
    }
}
