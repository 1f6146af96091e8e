package dev.throng.spatial.layout;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.ItemShape;
import dev.throng.spatial.Structure;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import dev.throng.spatial.kernel.Scan;
import java.util.Arrays;
import java.util.List;

/**
 * The uniform grid, the spatial hash and the multi-resolution grid. Slots are in order of cell and then id, with the
 * coarsest level first, so that in a search for pairs the many small items need look only at their own level.
 *
 * <p>A rebuild is one counting sort. When few items move, the rebuild leaves holes, and an item that changes cell shifts
 * its new neighbours towards the nearest hole. So the order is always the one that a rebuild would give, and queries
 * have no side list to merge.
 */
public final class Grid extends Layout {
    /** A roomy grid has one hole for this many items and cells. */
    private static final int SPACING = 24;

    public final CellReader reader = new CellReader(this);

    /** From the finest up. */
    Level[] levels = {new Level()};

    int levelCount;
    /** The first slot of each cell, and then the number of slots. */
    int[] starts = Capacity.NO_INTS;

    int cellCount;

    private final IndexSpec spec;
    private final GridPatcher patcher = new GridPatcher(this);

    Grid(IndexSpec spec, Items items, Packed packed) {
        super(items, packed);
        this.spec = spec;
    }

    @Override
    public void build(Tuning tuning, boolean roomy) {
        shapeLevels(tuning);
        Arrays.fill(starts, 0, cellCount, 0);
        countRows();
        packed.resize(roomy ? accumulateRoomy() : accumulate());
        if (packed.hasHoles) {
            Arrays.fill(packed.rows, 0, packed.slotCount, -1);
        }
        scatterRows();
        starts[cellCount] = packed.slotCount;
        packed.gather();
        levels[0].count = items.size() - oversized;
        patcher.reset();
    }

    @Override
    public boolean patch(int[] rows, int count) {
        return patcher.patch(rows, count);
    }

    @Override
    public void findRuns(Scan scan) {
        if (oversized > 0) {
            findCoarseRuns(scan);
        }
        levels[0].findRuns(scan, starts, packed.solid);
    }

    @Override
    public double radiusHolding(float x, float y, float z, int count) {
        Level level = levels[0];
        int column = level.column(x);
        int row = level.row(y);
        int slice = packed.solid ? level.slice(z) : 0;
        int found = 1;
        int cells = 0;
        for (int step = -1; step <= 1; step++) {
            int middle = level.cell(column, row + step, slice);
            int from = Math.max(level.base, Math.min(cellCount, middle - 2));
            int to = Math.max(from, Math.min(cellCount, middle + 3));
            found += starts[to] - starts[from];
            cells += to - from;
        }
        return radiusAtDensity(
                (double) cells * level.sizeX * level.sizeY * (packed.solid ? level.sizeZ : 1), found, count);
    }

    @Override
    public void visit(CellVisitor visitor) {
        reader.visit(visitor);
    }

    @Override
    public int findPairs(PairScan batch, Scan scan, int from, int to) {
        Level level = levels[0];
        int fine = starts[level.base];
        if (level.hashed || from < fine) {
            return super.findPairs(batch, scan, from, level.hashed ? to : Math.min(to, fine));
        }
        int line = (cellOfSlot(from) - level.base) / level.strideY;
        int slot = from;
        while (slot < to && !batch.isFull()) {
            int end = Math.min(to, starts[level.base + (line + 1) * level.strideY]);
            slot = findPairsInRow(batch, level, line++, slot, end);
        }
        return slot;
    }

    /** Looks only forwards from the slots of one row of cells: along the row, and into later rows. */
    private int findPairsInRow(PairScan batch, Level level, int line, int from, int to) {
        int[] starts = this.starts;
        int row = line % (level.lastY + 1);
        int slice = line / (level.lastY + 1);
        int own = level.base + line * level.strideY;
        int slot = from;
        for (; slot < to && !batch.isFull(); slot++) {
            if (packed.rows[slot] < 0) {
                continue;
            }
            float reach = batch.padded ? packed.reach(slot, batch.margin) : 0;
            int x1 = level.column(Level.above(packed.maxX[slot], level.reachX + reach)) + 1;
            int y1 = level.row(Level.above(packed.maxY[slot], level.reachY + reach));
            int z1 = packed.solid ? level.slice(Level.above(packed.maxZ[slot], level.reachZ + reach)) : 0;
            batch.add(slot, slot + 1, starts[own + x1]);
            if (y1 > row || z1 > slice) {
                int x0 = level.column(Level.below(packed.minX[slot], level.reachX + reach));
                int y0 = row + 1;
                for (int z = slice; z <= z1; z++) {
                    for (int y = y0; y <= y1; y++) {
                        int at = level.cell(0, y, z);
                        batch.add(slot, starts[at + x0], starts[at + x1]);
                    }
                    y0 = level.row(Level.below(packed.minY[slot], level.reachY + reach));
                }
            }
        }
        return slot;
    }

    /** Returns the cell for a row, and lets its level reach as far as the item does. */
    int file(int row) {
        float halfX = packed.half(row, 0);
        float halfY = packed.half(row, 1);
        float halfZ = packed.half(row, 2);
        Level level = levels[0];
        if (halfX > level.reachX || halfY > level.reachY || halfZ > level.reachZ) {
            float size = Math.max(halfX, Math.max(halfY, halfZ));
            for (int next = 1; size > level.limit; next++) {
                level = levels[next];
            }
            level.reachX = Math.max(level.reachX, halfX);
            level.reachY = Math.max(level.reachY, halfY);
            level.reachZ = Math.max(level.reachZ, halfZ);
        }
        int slice = packed.solid ? level.slice(packed.centre(row, 2)) : 0;
        return level.cell(level.column(packed.centre(row, 0)), level.row(packed.centre(row, 1)), slice);
    }

    /** Notes that a cell gained or lost an item. */
    void tally(int cell, int change) {
        int index = 0;
        while (cell < levels[index].base) {
            index++;
        }
        levels[index].count += change;
        oversized += index > 0 ? change : 0;
    }

    int cellOfSlot(int slot) {
        int low = 0;
        int high = cellCount;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= slot) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void findCoarseRuns(Scan scan) {
        for (int index = levelCount - 1; index > 0; index--) {
            Level level = levels[index];
            if (level.count > 0) {
                level.findRuns(scan, starts, packed.solid);
            }
        }
    }

    private void shapeLevels(Tuning tuning) {
        List<Double> given = spec.levelSizes();
        boolean listed = given.size() > 1;
        int most = tuning.structure == Structure.GRID ? 1 : listed ? given.size() : IndexSpec.MAX_LEVELS;
        int buckets = tuning.buckets;
        double scale = 1;
        levelCount = 0;
        Level level;
        do {
            if (levelCount == levels.length) {
                levels = Arrays.copyOf(levels, levelCount + 1);
                levels[levelCount] = new Level();
            }
            scale = listed ? given.get(levelCount) / given.get(0) : scale;
            level = levels[levelCount++];
            level.shape(
                    tuning,
                    scale * tuning.cell[0],
                    scale * tuning.cell[1],
                    scale * tuning.cell[2],
                    buckets,
                    packed.solid);
            level.limit = (float) (scale * tuning.limit);
            scale *= 4;
            buckets /= 8;
        } while (levelCount < most && items.shape != ItemShape.POINT && (listed || level.cells > 1));
        level.limit = Float.POSITIVE_INFINITY;
        cellCount = 0;
        for (int index = levelCount - 1; index >= 0; index--) {
            levels[index].base = cellCount;
            cellCount += levels[index].cells;
        }
        if (starts.length <= cellCount) {
            starts = new int[Capacity.snug(cellCount + 1)];
        }
    }

    /** Counts the items of each cell, and leaves each row's cell in place of its slot. */
    private void countRows() {
        oversized = 0;
        for (int row = 0; row < items.rowLimit; row++) {
            row = items.wide || levels[0].hashed ? row : countSmallRows(row);
            if (row < items.rowLimit) {
                int cell = items.isLive(row) ? file(row) : -1;
                items.slots[row] = cell;
                if (cell >= 0) {
                    starts[cell]++;
                    tally(cell, 1);
                }
            }
        }
    }

    /** Counts float rows until one is empty or reaches farther than any before it. The upkeep benchmark holds this. */
    private int countSmallRows(int from) {
        Level level = levels[0];
        float[] values = items.floats;
        int[] cells = items.slots;
        int[] starts = this.starts;
        int stride = items.stride;
        int limit = items.rowLimit;
        boolean solid = packed.solid;
        boolean sized = items.shape != ItemShape.POINT;
        int halfX = items.dimensions;
        int halfY = items.shape == ItemShape.BOX ? halfX + 1 : halfX;
        for (int row = from; row < limit; row++) {
            int at = row * stride;
            float x = values[at];
            if (Float.isNaN(x)
                    || (sized
                            && (values[at + halfX] > level.reachX
                                    || values[at + halfY] > level.reachY
                                    || (solid && values[at + stride - 1] > level.reachZ)))) {
                return row;
            }
            int cell = level.base
                    + clamp((x - level.cornerX) * level.scaleX, level.lastX)
                    + clamp((values[at + 1] - level.cornerY) * level.scaleY, level.lastY) * level.strideY;
            if (solid) {
                cell += clamp((values[at + 2] - level.cornerZ) * level.scaleZ, level.lastZ) * level.strideZ;
            }
            cells[row] = cell;
            starts[cell]++;
        }
        return limit;
    }

    private static int clamp(float scaled, int last) {
        return Math.max(0, Math.min(last, (int) scaled));
    }

    /** Turns counts into the ends of cells, and returns the number of slots. */
    private int accumulate() {
        int[] starts = this.starts;
        long squares = 0;
        int end = 0;
        for (int cell = 0; cell < cellCount; cell++) {
            int count = starts[cell];
            squares += (long) count * count;
            end += count;
            starts[cell] = end;
        }
        strain = squares;
        return end;
    }

    /** Does the same, with holes after the items of cells, spread over both crowds and empty land. */
    private int accumulateRoomy() {
        int size = accumulate();
        double perCell = Math.min(1, (double) size / cellCount);
        for (int cell = cellCount - 1; cell > 0; cell--) {
            starts[cell] += (int) ((starts[cell - 1] + cell * perCell) * (1.0 / SPACING));
        }
        return size + (int) ((size + cellCount * perCell) * (1.0 / SPACING)) + 2;
    }

    /** Fills each cell from its end, with falling ids, which leaves its start behind. */
    private void scatterRows() {
        int[] slots = items.slots;
        int[] rows = packed.rows;
        int[] starts = this.starts;
        for (int row = items.rowLimit - 1; row >= 0; row--) {
            int cell = slots[row];
            if (cell >= 0) {
                int slot = --starts[cell];
                rows[slot] = row;
                slots[row] = slot;
            }
        }
    }
}
