package dev.throng.spatial.item;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.task.TaskRunner;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The caller's columns, from which rows are put. All rows are checked before any is written. Items that are there
 * already are replaced a block and a column at a time, in loops that the compiler keeps tight.
 */
public class BulkPut {
    static final int BLOCK = 512;

    public final IntegerInput ids = new IntegerInput("ids", -1);
    public final IntegerInput layers = new IntegerInput("layers", SpatialIndex.DEFAULT_LAYERS);

    final RealInput[] centres = {new RealInput("x"), new RealInput("y"), new RealInput("z")};
    final RealInput[] halves = {new RealInput("size"), new RealInput("size"), new RealInput("size")};
    private int[] rows = ArraySizes.NO_INTS;
    private @Nullable ParallelPut shared;
    private FoldedCentres @Nullable [] folded;

    public RealInput centre(int axis) {
        return centres[Objects.checkIndex(axis, 3)];
    }

    /** Has some rows read as an index of this spec holds them: modulo its size, if it wraps. That lasts until the next call. */
    public void fold(IndexSpec spec, int from, int to) {
        if (folded == null && spec.wrapping().wraps()) {
            folded = new FoldedCentres[3];
            Arrays.setAll(folded, axis -> new FoldedCentres(centres[axis], axis));
        }
        for (int axis = 0; folded != null && axis < 3; axis++) {
            folded[axis].fold(spec, from, to);
        }
    }

    public RealInput half(int axis) {
        return halves[Objects.checkIndex(axis, 3)];
    }

    /** Refuses what a put of some rows would, and widens the items' bounds to hold them. It writes no item. */
    public void check(Items items, int from, int to, TaskRunner runner) {
        checkColumns(items, from, to);
        if (runner != TaskRunner.ALONE && to - from >= ParallelPut.WORTHWHILE) {
            shared().check(items, from, to, runner);
        } else if (from < to) {
            checkRows(items, from, to);
        }
    }

    private ParallelPut shared() {
        shared = shared == null ? new ParallelPut(this) : shared;
        return shared;
    }

    /** Puts some rows. If threads share the work, no id may come twice. */
    public void putInto(Items items, int from, int to, TaskRunner runner) {
        check(items, from, to, runner);
        if (from == to) {
            return;
        }
        items.unload();
        items.writes++;
        if (runner != TaskRunner.ALONE && isWorthSharing(items, from, to)) {
            items.changes.noteAll();
            shared().write(items, from, to, runner);
        } else {
            items.changes.makeRoom(to - from, items.size);
            write(items, from, to);
        }
    }

    /** Says whether the rows are so many that a rebuild is due, and replacing one writes to nothing but its row. */
    private boolean isWorthSharing(Items items, int from, int to) {
        return to - from >= Math.max(ParallelPut.WORTHWHILE, items.size / 4)
                && items.ids.direct
                && keepsLayers(items, from)
                && items.sizes.keepsForm(halves);
    }

    private boolean keepsLayers(Items items, int from) {
        return layers.isConstant() && !items.layers.varied && layers.get(from) == items.layers.used;
    }

    /** Puts rows that have been checked. */
    void write(Items items, int from, int to) {
        if (replaceRun(items, from, to)) {
            return;
        }
        rows = ArraySizes.atLeast(rows, Math.min(BLOCK, to - from));
        for (int i = from; i < to; ) {
            int wanted = Math.min(BLOCK, to - i);
            if (replaceRun(items, i, i + wanted)) {
                i += wanted;
                continue;
            }
            int found = findRows(items, i, wanted);
            if (found > 0) {
                replace(items, i, found, rows, 0);
            }
            i += found;
            if (found < wanted) {
                int row = items.add(id(i));
                items.writeCentre(row, centres[0].get(i), centres[1].get(i), centres[2].get(i));
                items.sizes.set(items, row, halves[0].get(i), halves[1].get(i), halves[2].get(i));
                items.layers.set(items, row, layers.get(i));
                items.changes.note(row, items.size);
                i++;
            }
        }
    }

    /** Replaces items whose rows follow each other, or returns false if they do not. */
    boolean replaceRun(Items items, int from, int to) {
        if (items.size != items.rowLimit) {
            return false;
        }
        int first = items.ids.rowOf(id(from));
        boolean run = first >= 0
                && first <= items.size - (to - from)
                && (items.ids.direct
                        ? ids.isConstant() || ids.countsUp(from, to)
                        : ids.matches(from, to, items.ids.ofRow, first));
        if (run) {
            replace(items, from, to - from, null, first);
        }
        return run;
    }

    /** Replaces items whose rows are their ids, or returns false if any is new. */
    boolean replaceAll(Items items, int from, int to) {
        if (!ids.isInts()) {
            return false;
        }
        int[] rows = ids.ints;
        int limit = items.rowLimit;
        boolean full = items.size == limit;
        for (int i = from; i < to; i++) {
            if (rows[i] >= limit || !(full || items.isLive(rows[i]))) {
                return false;
            }
        }
        replace(items, from, to - from, rows, from);
        return true;
    }

    /** Looks up rows until an item is new, and returns how many it found. */
    private int findRows(Items items, int from, int count) {
        int[] rows = this.rows;
        int limit = items.rowLimit;
        boolean direct = items.ids.direct;
        boolean full = items.size == limit;
        int[] idOf = items.ids.ofRow;
        int row = -1;
        for (int i = 0; i < count; i++) {
            int id = id(from + i);
            // Ids mostly come in the order of their rows, which saves the hash table.
            row = direct ? id : row + 1 < limit && idOf[row + 1] == id ? row + 1 : items.ids.rowOf(id);
            if (row < 0 || row >= limit || !(full || items.isLive(row))) {
                return i;
            }
            rows[i] = row;
        }
        return count;
    }

    private void replace(Items items, int from, int count, int @Nullable [] rows, int first) {
        for (int a = 0; a < items.dimensions; a++) {
            items.centres[a].take(centres[a], from, count, rows, first);
        }
        items.sizes.take(items, halves, from, count, rows, first);
        boolean sameLayers = keepsLayers(items, from);
        for (int i = 0; !sameLayers && i < count; i++) {
            items.layers.set(items, rows == null ? first + i : rows[first + i], layers.get(from + i));
        }
        for (int i = 0; !items.changes.all && i < count; i++) {
            items.changes.rows[items.changes.count++] = rows == null ? first + i : rows[first + i];
        }
    }

    private void checkColumns(Items items, int from, int to) {
        if (from < 0 || from > to) {
            throw Checks.bad("range of rows", from + " to " + to, "a start from 0 up to the end");
        }
        for (int a = 0; a < 3; a++) {
            if (centres[a].isConstant() == (a < items.dimensions)) {
                throw new IllegalArgumentException(
                        "This index is " + items.dimensions + "D. Give that many arrays of centres.");
            }
            centres[a].checkLength(to);
            halves[a].checkLength(to);
        }
        ids.checkLength(to);
        layers.checkLength(to);
    }

    /** Says whether {@link #checkRows} would have nothing to refuse or to note. */
    boolean isPlainlyValid(Items items, int from, int to) {
        for (int a = 0; a < items.dimensions; a++) {
            if (items.bounds.skipCentres(a, centres[a], from, to) < to) {
                return false;
            }
        }
        for (int a = 0; a < items.sizes.columns.length; a++) {
            int end = halves[a].isConstant() ? from + 1 : to;
            if (items.bounds.skipSizes(halves[a], from, end) < end) {
                return false;
            }
        }
        return !hasNegativeId(from, to);
    }

    void checkRows(Items items, int from, int to) {
        ItemBounds bounds = items.bounds;
        for (int a = 0; a < items.dimensions; a++) {
            for (int i = bounds.skipCentres(a, centres[a], from, to);
                    i < to;
                    i = bounds.skipCentres(a, centres[a], i + 1, to)) {
                bounds.admitCentre(id(i), centres[0].get(i), centres[1].get(i), centres[2].get(i));
            }
        }
        int sizes = items.sizes.columns.length;
        for (int a = 0; a < sizes; a++) {
            int end = halves[a].isConstant() ? from + 1 : to;
            for (int i = bounds.skipSizes(halves[a], from, end); i < end; i = bounds.skipSizes(halves[a], i + 1, end)) {
                bounds.admitSize(
                        id(i), halves[0].get(i), halves[sizes > 1 ? 1 : 0].get(i), sizes > 2 ? halves[2].get(i) : 0);
            }
        }
        if (hasNegativeId(from, to)) {
            for (int i = from; i < to; i++) {
                Items.checkId(id(i));
            }
        }
    }

    boolean hasNegativeId(int from, int to) {
        return ids.hasNegativeInt(from, to);
    }

    private int id(int i) {
        return ids.isConstant() ? i : (int) ids.get(i);
    }
}
