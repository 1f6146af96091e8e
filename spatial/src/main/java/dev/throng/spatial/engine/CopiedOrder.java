package dev.throng.spatial.engine;

import dev.throng.spatial.item.ArraySizes;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.layout.ItemOrder;
import dev.throng.spatial.search.SearchedIndex;
import java.util.function.IntConsumer;

/** The order that a copy of an index is built in: that of the original's slots. */
final class CopiedOrder {
    private int[] ids = ArraySizes.NO_INTS;
    private int count;

    /** A copy is never patched, so it compares nothing. */
    final ItemOrder order = new ItemOrder(0, (one, other) -> 0, this::traverse);

    void take(SearchedIndex original) {
        Packed packed = original.packed;
        ids = ids.length < packed.slotCount ? new int[packed.rows.length] : ids;
        count = 0;
        for (int slot = 0; slot < packed.slotCount; slot++) {
            if (packed.rows[slot] >= 0) {
                ids[count++] = original.items.ids.idOf(packed.rows[slot]);
            }
        }
    }

    private void traverse(IntConsumer visitor) {
        for (int i = 0; i < count; i++) {
            visitor.accept(ids[i]);
        }
    }
}
