package dev.throng.spatial.item;

import java.util.Arrays;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** The 64-bit key of each row, in halves, so that a half that only repeats the id is not stored. */
public final class ItemKeys {
    /** Each key is its id. */
    public static final int IDS = 0;
    /** The low half of each key is its id. */
    public static final int HIGH = 1;
    /** Keys are anything. */
    public static final int FULL = 2;

    public @Nullable IntToLongFunction source;
    public int form = IDS;
    public int[] high = ArraySizes.NO_INTS;

    private int[] low = ArraySizes.NO_INTS;

    public static long join(int high, int low) {
        return ((long) high << 32) | (low & 0xFFFFFFFFL);
    }

    long keyFor(int id) {
        return source == null ? id : source.applyAsLong(id);
    }

    long get(int row, int id) {
        return form == IDS ? id : join(high[row], form == HIGH ? id : low[row]);
    }

    void set(Items items, int row, int id, long key) {
        if (form == IDS && key != id) {
            form = HIGH;
            high = new int[items.slots.length];
            items.changes.noteAll();
        }
        if (form == HIGH && (int) key != id) {
            form = FULL;
            low = new int[items.slots.length];
            for (int other = 0; other < items.rowLimit; other++) {
                low[other] = items.ids.idOf(other);
            }
        }
        if (form >= HIGH) {
            high[row] = (int) (key >>> 32);
        }
        if (form == FULL) {
            low[row] = (int) key;
        }
    }

    void swap(int a, int b) {
        if (form == FULL) {
            Sorting.swap(high, low, a, b);
        } else if (form == HIGH) {
            int held = high[a];
            high[a] = high[b];
            high[b] = held;
        }
    }

    void setCapacity(int capacity) {
        if (form >= HIGH && high.length != capacity) {
            high = Arrays.copyOf(high, capacity);
        }
        if (form == FULL && low.length != capacity) {
            low = Arrays.copyOf(low, capacity);
        }
    }

    void copyFrom(ItemKeys other, int rows, int capacity) {
        form = other.form;
        setCapacity(capacity);
        System.arraycopy(other.high, 0, high, 0, form >= HIGH ? rows : 0);
        System.arraycopy(other.low, 0, low, 0, form == FULL ? rows : 0);
    }

    long bytes() {
        return 4L * high.length + 4L * low.length;
    }
}
