package dev.throng.spatial.item;

import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.shape.Checks;
import java.util.Objects;

/** The caller's columns, from which rows are put. All rows are checked before any is written. */
public final class Batch {
    public final Integers ids = new Integers("ids", -1);
    public final Integers layers = new Integers("layers", SpatialIndex.DEFAULT_LAYERS);

    private final Reals[] centres = {new Reals("x"), new Reals("y"), new Reals("z")};
    private final Reals[] halves = {new Reals("size"), new Reals("size"), new Reals("size")};

    public Reals centre(int axis) {
        return centres[Objects.checkIndex(axis, 3)];
    }

    public Reals half(int axis) {
        return halves[Objects.checkIndex(axis, 3)];
    }

    public void putInto(Items items, int from, int to) {
        checkColumns(items, from, to);
        if (from == to) {
            return;
        }
        boolean flat = !items.wide && items.dimensions == 2 && centres[0].isFloats() && centres[1].isFloats();
        checkRows(items, flat, from, to);
        items.changes.makeRoom(to - from, items.size);
        int row = -1;
        for (int i = from; i < to; i++) {
            if (flat && items.ids.direct) {
                i = replaceFlat(items, i, to);
                if (i == to) {
                    break;
                }
            }
            row = put(items, i, row + 1);
        }
    }

    private int put(Items items, int i, int likelyRow) {
        int id = id(i);
        // Ids mostly come in the order of their rows, which saves the hash table.
        boolean likely = likelyRow < items.rowLimit && items.ids.idOf(likelyRow) == id && items.isLive(likelyRow);
        int row = likely ? likelyRow : items.find(id);
        if (row < 0) {
            row = items.add(id);
        }
        items.writeCentre(row, centres[0].get(i), centres[1].get(i), centres[2].get(i));
        items.writeSize(row, halves[0].get(i), halves[1].get(i), halves[2].get(i));
        items.layers.set(items, row, layers.get(i));
        items.changes.note(row, items.size);
        return row;
    }

    /** Replaces 2D float items with dense ids until one is new, and returns its row. The upkeep benchmarks hold this. */
    private int replaceFlat(Items items, int from, int to) {
        float[] x = centres[0].floats;
        float[] y = centres[1].floats;
        Reals halfX = halves[0];
        Reals halfY = halves[1];
        float[] values = items.floats;
        int stride = items.stride;
        int limit = items.rowLimit;
        Changes changes = items.changes;
        boolean sameLayers = layers.isConstant() && !items.layers.varied && layers.get(from) == items.layers.used;
        for (int i = from; i < to; i++) {
            int row = id(i);
            int at = row * stride;
            if (row >= limit || Float.isNaN(values[at])) {
                return i;
            }
            values[at] = x[i] + 0f;
            values[at + 1] = y[i] + 0f;
            if (stride > 2) {
                values[at + 2] = halfX.getFloat(i);
            }
            if (stride > 3) {
                values[at + 3] = halfY.getFloat(i);
            }
            if (!sameLayers) {
                items.layers.set(items, row, layers.get(i));
            }
            if (!changes.all) {
                changes.rows[changes.count++] = row;
            }
        }
        return to;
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

    private void checkRows(Items items, boolean flat, int from, int to) {
        Envelope envelope = items.envelope;
        for (int i = from; i < to; i++) {
            i = flat ? envelope.skipInside(centres[0].floats, centres[1].floats, i, to) : i;
            if (i < to) {
                envelope.admitCentre(id(i), centres[0].get(i), centres[1].get(i), centres[2].get(i));
            }
        }
        int sizes = items.stride - items.dimensions;
        boolean constant = halves[0].isConstant() && halves[1].isConstant() && halves[2].isConstant();
        for (int i = from; sizes > 0 && i < (constant ? from + 1 : to); i++) {
            envelope.admitSize(
                    id(i), halves[0].get(i), halves[sizes > 1 ? 1 : 0].get(i), sizes > 2 ? halves[2].get(i) : 0);
        }
        if (ids.hasNegativeInt(from, to)) {
            for (int i = from; i < to; i++) {
                Items.checkId(id(i));
            }
        }
    }

    private int id(int i) {
        return ids.isConstant() ? i : (int) ids.get(i);
    }
}
