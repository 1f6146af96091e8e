package dev.throng.world.change;

import dev.throng.world.storage.ComponentColumns;
import dev.throng.world.table.Layer;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Table;
import dev.throng.world.table.TableSet;
import java.util.List;

/**
 * Keeps the start-of-tick values of an interpolated component. They can differ from the current ones only in rows that
 * were touched since the last tick began, so static and sleeping entities cost nothing.
 */
public final class Interpolation {
    /** Outside tables, one row takes about as long to copy as this many in a run. */
    private static final int ROWS_A_LOOKUP = 32;

    private final ComponentColumns store;
    private final Shadow shadow;
    private final Layer previous;

    /** Rows that were touched since the last tick began, and that a sync or peek has passed. */
    private final Plane stirred;

    /** Rows that were teleported since the last sync, and so must be again if they go back to their synced value. */
    private final Plane jumped;

    /** Whether the planes tell all. They are not part of a snapshot. */
    private boolean tracking;

    Interpolation(ComponentColumns store, Shadow shadow, Layer previous, TableSet tables) {
        this.store = store;
        this.shadow = shadow;
        this.previous = previous;
        stirred = tables.newPlane(null);
        jumped = tables.newPlane(null);
    }

    /** Hears that any row may have been replaced. */
    public void loseTrack() {
        tracking = false;
    }

    void noteTouched() {
        List<Mask> masks = shadow.touched.marked();
        for (int i = 0; i < masks.size(); i++) {
            Mask mask = masks.get(i);
            if (mask.count() == mask.table.size()) {
                stirred.in(mask.table).setRange(0, mask.table.size());
                continue;
            }
            for (int word = mask.nextWord(0); word >= 0; word = mask.nextWord(word + 1)) {
                stirred.or(mask.table, word, mask.word(word));
            }
        }
    }

    void noteSync() {
        jumped.clear();
    }

    /** Makes every start-of-tick value the current one. */
    public void startTick() {
        shadow.touchExposed();
        noteTouched();
        List<Mask> masks = stirred.marked();
        if (!tracking || (!store.rule.isAligned() && rowsIn(masks) > store.keyed.extent() / ROWS_A_LOOKUP)) {
            store.copyTo(previous);
        } else {
            for (int i = 0; i < masks.size(); i++) {
                copy(masks.get(i));
            }
        }
        stirred.clear();
        tracking = true;
    }

    private static int rowsIn(List<Mask> masks) {
        int rows = 0;
        for (int i = 0; i < masks.size(); i++) {
            rows += masks.get(i).count();
        }
        return rows;
    }

    private void copy(Mask rows) {
        Table table = rows.table;
        if (!store.isAlignedWith(table)) {
            for (int row = rows.nextRow(0); row >= 0; row = rows.nextRow(row + 1)) {
                store.teleport(table, row);
            }
        } else {
            for (int first = rows.nextWord(0), end; first >= 0; first = rows.nextWord(end)) {
                end = first + 1;
                while (rows.word(end) != 0) {
                    end++;
                }
                store.copy(table, first << 6, Math.min(end << 6, table.size()), previous);
            }
        }
    }

    /** Between ticks, treats whatever was changed since the fence as a teleport. */
    public void teleportUnsynced() {
        shadow.touchExposed();
        teleport(shadow.touched.marked());
        teleport(shadow.held.marked());
    }

    private void teleport(List<Mask> masks) {
        for (int i = 0; i < masks.size(); i++) {
            Mask mask = masks.get(i);
            Table table = mask.table;
            for (int word = mask.nextWord(0); word >= 0; word = mask.nextWord(word + 1)) {
                jumped.or(table, word, shadow.differences(table, word, mask.word(word)));
                for (long left = jumped.word(table, word); left != 0; left &= left - 1) {
                    store.teleport(table, (word << 6) + Long.numberOfTrailingZeros(left));
                }
            }
        }
    }
}
