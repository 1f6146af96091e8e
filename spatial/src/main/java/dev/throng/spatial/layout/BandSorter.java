package dev.throng.spatial.layout;

import dev.throng.spatial.embed.Crew;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Keys;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Rebuilds a flat grid that is too large for the cache, where one counting sort would miss at every step. First each
 * chunk of rows is sorted by band, a band being a range of cells. Then each band collects its rows from all chunks and
 * sorts them by cell. The chunks and the bands can go to any threads: the result is that of the one counting sort.
 *
 * <p>A row travels as a record of ints: its cell within the band above its place within the chunk, then x, y and any
 * key. As in {@link GridSorter}, no loop both counts and scatters. The rows' slots hold the ranks in between.
 */
final class BandSorter {
    /** Below so many items, one counting sort is faster. */
    private static final int WORTHWHILE = 250_000;

    private static final int ROW_BITS = 14;
    private static final int CHUNK = 1 << ROW_BITS;
    private static final int LEAST_CELL_BITS = 13;
    private static final int X = 1, Y = 2, HIGH = 3;

    private final Grid grid;
    private final GridFiler filer;
    private final Items items;
    private final Packed packed;
    private final IntConsumer dealChunk = this::deal;
    private final IntConsumer sortBand = this::sortBand;

    private int cellBits;
    private int bands;
    private int chunks;

    /** The ints of a record. */
    private int width;

    private int[] records = Capacity.NO_INTS;

    /** For each chunk, where each band's records start, and then where the last one's end. */
    private int[] offsets = Capacity.NO_INTS;

    private long[] strains = Capacity.NO_LONGS;

    BandSorter(Grid grid, GridFiler filer) {
        this.grid = grid;
        this.filer = filer;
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
    void sort(Crew crew) {
        int spread = Integer.SIZE - Integer.numberOfLeadingZeros(grid.cellCount >> 9);
        cellBits = Math.max(LEAST_CELL_BITS, Math.min(Integer.SIZE - ROW_BITS, spread));
        bands = ((grid.cellCount - 1) >> cellBits) + 1;
        chunks = ((items.rowLimit - 1) >> ROW_BITS) + 1;
        offsets = Capacity.atLeast(offsets, chunks * stride());
        strains = strains.length < bands ? new long[Capacity.ample(bands)] : strains;
        packed.resize(items.size(), true);
        packed.lengthenX(items.rowLimit);
        width = items.keys.form == Keys.IDS ? Y + 1 : HIGH + 1;
        if (records.length < width * items.rowLimit) {
            records = new int[width * Capacity.snug(items.rowLimit)];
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
        return 4L * offsets.length + 4L * records.length + 8L * strains.length;
    }

    /** A spare cache line keeps the threads of neighbouring chunks from writing to the same one. */
    private int stride() {
        return bands + 1 + 16;
    }

    /** Writes a chunk's records, in order of band and then row. */
    private void deal(int chunk) {
        int from = chunk << ROW_BITS;
        int to = Math.min(items.rowLimit, from + CHUNK);
        int base = chunk * stride();
        filer.file(from, to, true);
        Arrays.fill(offsets, base, base + bands + 1, 0);
        rankInBands(from, to, base);
        GridSorter.accumulate(offsets, base, base + bands + 1, from);
        // Filling brings an array into the cache in order, which is quicker than missing it at random.
        Arrays.fill(records, width * from, width * to, 0);
        writeRecords(from, to, base);
    }

    private void rankInBands(int from, int to, int base) {
        float[] cells = packed.minX;
        int[] counts = offsets;
        int[] ranks = items.slots;
        int cellCount = grid.cellCount;
        int bits = cellBits;
        for (int row = from; row < to; row++) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < cellCount) {
                ranks[row] = counts[base + (cell >> bits)]++;
            }
        }
    }

    private void writeRecords(int from, int to, int base) {
        float[] cells = packed.minX;
        float[] x = items.centres[0].floats;
        float[] y = items.centres[1].floats;
        int[] ranks = items.slots;
        int[] records = this.records;
        int cellCount = grid.cellCount;
        int bits = cellBits;
        for (int row = from; row < to; row++) {
            int cell = CellNumbers.decode(cells[row]);
            if (cell >= 0 && cell < cellCount) {
                int at = width * (offsets[base + (cell >> bits)] + ranks[row]);
                records[at] = (cell & ((1 << bits) - 1)) << ROW_BITS | (row & (CHUNK - 1));
                records[at + X] = Float.floatToRawIntBits(x[row]);
                records[at + Y] = Float.floatToRawIntBits(y[row]);
                if (width > HIGH) {
                    records[at + HIGH] = items.keys.high[row];
                }
            }
        }
    }

    private void sortBand(int band) {
        int firstCell = band << cellBits;
        int endCell = Math.min(grid.cellCount, firstCell + (1 << cellBits));
        int from = 0;
        int to = 0;
        Arrays.fill(grid.starts, firstCell, endCell, 0);
        for (int chunk = 0, at = band; chunk < chunks; chunk++, at += stride()) {
            rankInCells(offsets[at], offsets[at + 1], firstCell);
            from += offsets[at] - (chunk << ROW_BITS);
            to += offsets[at + 1] - (chunk << ROW_BITS);
        }
        strains[band] = GridSorter.accumulate(grid.starts, firstCell, endCell, from);
        Arrays.fill(packed.rows, from, to, 0);
        for (int chunk = 0, at = band; chunk < chunks; chunk++, at += stride()) {
            place(offsets[at], offsets[at + 1], firstCell);
        }
        readRecords(from, to);
        packed.gatherLayers(from, to);
    }

    private void rankInCells(int from, int to, int firstCell) {
        int[] records = this.records;
        int[] counts = grid.starts;
        int[] ranks = items.slots;
        for (int i = from, at = width * from; i < to; i++, at += width) {
            ranks[i] = counts[firstCell + (records[at] >>> ROW_BITS)]++;
        }
    }

    /** Gives each slot the number of its record, in place of its row. */
    private void place(int from, int to, int firstCell) {
        int[] records = this.records;
        int[] starts = grid.starts;
        int[] slots = items.slots;
        for (int i = from, at = width * from; i < to; i++, at += width) {
            slots[i] += starts[firstCell + (records[at] >>> ROW_BITS)];
        }
        GridSorter.invert(slots, packed.rows, from, to);
    }

    private void readRecords(int from, int to) {
        int[] records = this.records;
        int[] rows = packed.rows;
        float[] x = packed.minX;
        float[] y = packed.minY;
        int[] high = packed.high;
        for (int slot = from; slot < to; slot++) {
            int at = width * rows[slot];
            rows[slot] = (rows[slot] & -CHUNK) | (records[at] & (CHUNK - 1));
            x[slot] = Float.intBitsToFloat(records[at + X]) + 0f;
            y[slot] = Float.intBitsToFloat(records[at + Y]) + 0f;
            if (width > HIGH) {
                high[slot] = records[at + HIGH];
            }
        }
    }
}
