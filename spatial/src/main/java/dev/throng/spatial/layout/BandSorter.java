package dev.throng.spatial.layout;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.item.ItemKeys;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.task.TaskRunner;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Rebuilds a flat grid that is too large for the cache, where one counting sort would miss at every step. First each
 * chunk of rows is sorted by band, a band being a range of cells. Then each band collects its rows from all chunks and
 * sorts them by cell. The chunks and the bands can go to any threads: the result is that of the one counting sort.
 *
 * <p>A row travels as a record of two longs. The first has the high half of its key, its cell within the band and its
 * place within the chunk, and the second has y and x. Both sorts fill each bucket from its end, last row first, which
 * turns the buckets' ends into their starts. The benchmark tick holds these shapes.
 */
final class BandSorter {
    /** Below so many items, one counting sort is faster. */
    private static final int WORTHWHILE = 250_000;

    private static final int ROW_BITS = 15;
    private static final int CHUNK = 1 << ROW_BITS;
    private static final int LEAST_CELL_BITS = 12;
    private static final int LONGS_A_LINE = 8;
    /**
     * The longs between two chunks' records. Without them a band's records would lie a power of two apart, and compete
     * for a few sets of each cache and of the TLB.
     */
    private static final int GAP = 1416;

    private final GridLayout grid;
    private final CellAssigner assigner;
    private final Items items;
    private final Packed packed;
    private final IntConsumer sortChunk = this::sortChunk;
    private final IntConsumer sortBand = this::sortBand;

    private int cellBits;
    private int bands;
    private int chunks;
    private long[] records = ArraySizes.NO_LONGS;
    /** For each chunk, where each band's records start, and then where the last one's end. */
    private int[] offsets = ArraySizes.NO_INTS;

    private long[] costs = ArraySizes.NO_LONGS;

    BandSorter(GridLayout grid, CellAssigner assigner) {
        this.grid = grid;
        this.assigner = assigner;
        items = grid.items;
        packed = grid.packed;
    }

    /** Says whether items of one size are many, and plain enough for their records to fit within 64 bytes an item. */
    static boolean suits(Items items) {
        return items.size() >= WORTHWHILE
                && items.dimensions == 2
                && !items.wide
                && items.ids.direct
                && items.rowLimit < items.size() + items.size() / 8;
    }

    /** Sorts the rows into slots and fills the columns. The rows are not told their slots. */
    void sort(TaskRunner runner) {
        int spread = Integer.SIZE - Integer.numberOfLeadingZeros(grid.cellCount >> 9);
        cellBits = Math.max(LEAST_CELL_BITS, Math.min(Integer.SIZE - ROW_BITS, spread));
        bands = ((grid.cellCount - 1) >> cellBits) + 1;
        chunks = ((items.rowLimit - 1) >> ROW_BITS) + 1;
        offsets = ArraySizes.atLeast(offsets, chunks * stride());
        costs = costs.length < bands ? new long[ArraySizes.ample(bands)] : costs;
        packed.resize(items.size(), true);
        packed.lengthenX(items.rowLimit);
        if (records.length < at(items.rowLimit)) {
            records = new long[at(ArraySizes.snug(items.rowLimit))];
        }
        runner.run(sortChunk, chunks);
        runner.run(sortBand, bands);
        grid.starts[grid.cellCount] = packed.slotCount;
        grid.cost = 0;
        for (int band = 0; band < bands; band++) {
            grid.cost += costs[band];
        }
    }

    long bytes() {
        return 4L * offsets.length + 8L * records.length + 8L * costs.length;
    }

    /** Returns where the record of a number starts. */
    private static int at(int number) {
        return 2 * number + (number >> ROW_BITS) * GAP;
    }

    /** A spare cache line keeps the threads of neighbouring chunks from writing to the same one. */
    private int stride() {
        return bands + 1 + 16;
    }

    /** Writes a chunk's records, in order of band and then row. */
    private void sortChunk(int chunk) {
        int from = chunk << ROW_BITS;
        int to = Math.min(items.rowLimit, from + CHUNK);
        int base = chunk * stride();
        assigner.assign(from, to, true);
        Arrays.fill(offsets, base, base + bands + 1, 0);
        countBands(from, to, base);
        toEnds(offsets, base, base + bands + 1, from);
        writeRecords(from, to, base);
    }

    private void countBands(int from, int to, int base) {
        float[] cells = packed.minX;
        int[] counts = offsets;
        int cellCount = grid.cellCount;
        int bits = cellBits;
        for (int row = from; row < to; row++) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < cellCount) {
                counts[base + (cell >> bits)]++;
            }
        }
    }

    private void writeRecords(int from, int to, int base) {
        float[] cells = packed.minX;
        float[] x = items.centres[0].floats;
        float[] y = items.centres[1].floats;
        // Without keys, any column will do.
        int[] high = items.keys.form == ItemKeys.IDS ? items.slots : items.keys.high;
        int[] ends = offsets;
        long[] records = this.records;
        int cellCount = grid.cellCount;
        int bits = cellBits;
        int gaps = at(from) - 2 * from;
        int mask = (1 << bits) - 1;
        for (int row = to - 1; row >= from; row--) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < cellCount) {
                int at = gaps + 2 * --ends[base + (cell >> bits)];
                records[at] = ItemKeys.join(high[row], (cell & mask) << ROW_BITS | (row - from));
                records[at + 1] = ItemKeys.join(Float.floatToRawIntBits(y[row]), Float.floatToRawIntBits(x[row]));
            }
        }
    }

    private void sortBand(int band) {
        int firstCell = band << cellBits;
        int endCell = Math.min(grid.cellCount, firstCell + (1 << cellBits));
        int stride = stride();
        int from = 0;
        int to = 0;
        for (int chunk = 0, at = band; chunk < chunks; chunk++, at += stride) {
            // The cost only keeps the JIT from dropping the reads, and is overwritten below.
            costs[band] = prefetch(offsets[at], offsets[at + 1]);
            from += offsets[at] - (chunk << ROW_BITS);
            to += offsets[at + 1] - (chunk << ROW_BITS);
        }
        Arrays.fill(grid.starts, firstCell, endCell, 0);
        for (int chunk = 0, at = band; chunk < chunks; chunk++, at += stride) {
            countCells(offsets[at], offsets[at + 1], firstCell);
        }
        costs[band] = toEnds(grid.starts, firstCell, endCell, from);
        Arrays.fill(packed.rows, from, to, 0);
        for (int at = band + (chunks - 1) * stride; at >= 0; at -= stride) {
            place(offsets[at], offsets[at + 1], firstCell);
        }
        readRecords(from, to);
        packed.gatherLayers(from, to);
    }

    /** Reads each cache line of some records, in a loop so short that many misses overlap. */
    private long prefetch(int from, int to) {
        long[] records = this.records;
        long sum = 0;
        for (int at = at(from), end = at + 2 * (to - from); at < end; at += LONGS_A_LINE) {
            sum += records[at];
        }
        return sum;
    }

    private void countCells(int from, int to, int firstCell) {
        long[] records = this.records;
        int[] counts = grid.starts;
        int gaps = at(from) - 2 * from;
        for (int i = from; i < to; i++) {
            counts[firstCell + ((int) records[gaps + 2 * i] >>> ROW_BITS)]++;
        }
    }

    /** Gives each slot the number of its record, in place of its row. */
    private void place(int from, int to, int firstCell) {
        long[] records = this.records;
        int[] ends = grid.starts;
        int[] rows = packed.rows;
        int gaps = at(from) - 2 * from;
        for (int i = to - 1; i >= from; i--) {
            rows[--ends[firstCell + ((int) records[gaps + 2 * i] >>> ROW_BITS)]] = i;
        }
    }

    private void readRecords(int from, int to) {
        long[] records = this.records;
        int[] rows = packed.rows;
        float[] x = packed.minX;
        float[] y = packed.minY;
        int[] high = items.keys.form == ItemKeys.IDS ? rows : packed.high;
        for (int slot = from; slot < to; slot++) {
            long centre = records[at(rows[slot]) + 1];
            x[slot] = Float.intBitsToFloat((int) centre) + 0f;
            y[slot] = Float.intBitsToFloat((int) (centre >>> Integer.SIZE)) + 0f;
        }
        for (int slot = from; slot < to; slot++) {
            int number = rows[slot];
            long tag = records[at(number)];
            high[slot] = (int) (tag >>> Integer.SIZE);
            rows[slot] = (number & -CHUNK) | ((int) tag & (CHUNK - 1));
        }
    }

    /** Turns counts into ends, from a first slot on, and returns the sum of their squares. */
    private static long toEnds(int[] counts, int firstIndex, int endIndex, int from) {
        long squares = 0;
        int end = from;
        for (int i = firstIndex; i < endIndex; i++) {
            int count = counts[i];
            squares += (long) count * count;
            end += count;
            counts[i] = end;
        }
        return squares;
    }
}
