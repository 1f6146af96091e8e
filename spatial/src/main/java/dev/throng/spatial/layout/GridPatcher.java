package dev.throng.spatial.layout;

import dev.throng.spatial.item.ItemKeys;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.CellNumbers;
import dev.throng.spatial.kernel.Packed;

/** Moves single items within a grid's slots, and keeps them in the order that a rebuild would give. */
final class GridPatcher {
    private final GridLayout grid;
    private final Items items;
    private final Packed packed;

    /** The slots and cells that may still be stepped over before a rebuild is the cheaper way. */
    private long budget;

    GridPatcher(GridLayout grid) {
        this.grid = grid;
        items = grid.items;
        packed = grid.packed;
    }

    void reset() {
        budget = 4L * packed.slotCount;
    }

    boolean patch(int[] rows, int count) {
        int[] starts = grid.starts;
        int[] slots = items.slots;
        boolean plain = packed.flat && !packed.rounded && !grid.finest.hashed && !items.layers.varied;
        int left = plain ? patchInPlace(rows, count) : count;
        // What leaves its cell is taken out first, which makes holes for what arrives.
        int arriving = 0;
        for (int i = 0; i < left; i++) {
            int row = rows[i];
            int slot = slots[row];
            int cell = items.isLive(row) ? grid.assign(row, packed.bare) : -1;
            if (cell >= 0 && slot >= starts[cell] && slot < starts[cell + 1]) {
                packed.write(slot, row);
                continue;
            }
            if (slot != -1) {
                takeOut(row, slot >= 0 ? slot : Items.left(slot), cell);
            }
            rows[arriving] = row;
            arriving += cell >= 0 ? 1 : 0;
            if (budget < 0) {
                return false;
            }
        }
        for (int i = 0; i < arriving; i++) {
            if (slots[rows[i]] < 0 && !putIn(rows[i])) {
                return false;
            }
        }
        return packed.slotCount <= 2L * items.size() + 16;
    }

    /**
     * Patches the flat items that stay in their cells, and returns the number of the others, which it leaves in the
     * list. With no branch on which is which, the cache misses of several overlap. The benchmark upkeep-few holds this.
     */
    private int patchInPlace(int[] rows, int count) {
        GridLevel level = grid.finest;
        int[] starts = grid.starts;
        int[] slots = items.slots;
        float[] xs = items.centres[0].floats;
        float[] ys = items.centres[1].floats;
        boolean keyed = items.keys.form != ItemKeys.IDS;
        int left = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            int slot = slots[row];
            float x = xs[row];
            float y = ys[row];
            rows[left++] = row;
            if (slot >= 0 && !Float.isNaN(x)) {
                int cell = level.base
                        + CellNumbers.of((x - level.cornerX) * level.scaleX, level.lastX)
                        + CellNumbers.of((y - level.cornerY) * level.scaleY, level.lastY) * level.strideY;
                left -= (~(slot - starts[cell]) & (slot - starts[cell + 1])) >>> 31;
                // The row is there already. Writing it brings it into the cache for those that have to leave.
                packed.rows[slot] = row;
                packed.minX[slot] = x + 0f;
                packed.minY[slot] = y + 0f;
                if (keyed) {
                    packed.high[slot] = items.keys.high[row];
                }
            }
        }
        return left;
    }

    private void takeOut(int row, int slot, int newCell) {
        int cell = cellOf(slot, newCell);
        packed.erase(slot);
        items.slots[row] = -1;
        grid.cost -= 2L * population(cell) + 1;
        grid.tally(cell, -1);
    }

    /** Finds the cell of a slot, which is mostly next to the cell that its item moved to. */
    private int cellOf(int slot, int near) {
        int[] starts = grid.starts;
        if (near >= 0) {
            int stride = grid.finest.strideY;
            for (int i = 0; i < 4; i++) {
                int cell = near + (i < 2 ? 1 : stride) * (slot < starts[near] ? -1 : 1) * (1 + (i & 1));
                if (cell >= 0 && cell < grid.cellCount && slot >= starts[cell] && slot < starts[cell + 1]) {
                    return cell;
                }
            }
        }
        return grid.cellOfSlot(slot);
    }

    /** Most cells have fewer than four slots, so counting four at a time leaves no branch to guess. */
    private int population(int cell) {
        int[] rows = packed.rows;
        int slot = grid.starts[cell];
        int to = grid.starts[cell + 1];
        budget -= (to - slot) / 16;
        int count = 0;
        do {
            int holes = (rows[slot] >>> 31)
                    | (rows[slot + 1] >>> 31) << 1
                    | (rows[slot + 2] >>> 31) << 2
                    | (rows[slot + 3] >>> 31) << 3;
            count += Integer.bitCount(~holes & ((1 << Math.min(4, to - slot)) - 1));
            slot += 4;
        } while (slot - to < 0);
        return count;
    }

    private boolean putIn(int row) {
        int[] starts = grid.starts;
        int[] rows = packed.rows;
        int cell = grid.assign(row, packed.bare);
        int id = items.ids.idOf(row);
        int place = starts[cell];
        while (place < starts[cell + 1] && (rows[place] < 0 || precedes(items.ids.idOf(rows[place]), id))) {
            place++;
        }
        grid.cost += 2L * population(cell) + 1;
        grid.tally(cell, 1);
        // An ordinary move pays its way. Only the longer ones use up the budget.
        budget = Math.min(4L * packed.slotCount, budget + 48);
        int hole = nearestHole(place);
        if (hole < 0) {
            return false;
        }
        int other = cell;
        if (hole >= place) {
            packed.shift(place, place + 1, hole - place);
            while (starts[other + 1] <= hole) {
                starts[++other]++;
            }
        } else {
            packed.shift(hole + 1, hole, --place - hole);
            while (starts[other] > hole) {
                starts[other--]--;
            }
        }
        budget -= Math.abs(hole - place) + Math.abs(other - cell) / 8;
        packed.write(place, row);
        items.slots[row] = place;
        return budget >= 0;
    }

    private boolean precedes(int id, int other) {
        return grid.itemOrder == null ? id < other : grid.itemOrder.comparison().applyAsInt(id, other) < 0;
    }

    private int nearestHole(int place) {
        int[] rows = packed.rows;
        int end = packed.slotCount;
        for (int left = place - 1, right = place; left >= 0 || right < end; left--, right++) {
            if (left >= 0 && rows[left] < 0) {
                return left;
            }
            if (right < end && rows[right] < 0) {
                return right;
            }
        }
        return -1;
    }
}
