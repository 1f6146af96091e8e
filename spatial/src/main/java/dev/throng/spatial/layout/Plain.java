package dev.throng.spatial.layout;

import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.Scan;

/** No structure at all: the items in order of id, as one run. */
final class Plain extends Layout {
    Plain(Items items, Packed packed) {
        super(items, packed);
    }

    @Override
    public void build(Tuning tuning, boolean roomy) {
        listRows();
        adoptRows();
        strain = items.size();
    }

    @Override
    public boolean patch(int[] rows, int count) {
        if (!onlyMoved(rows, count)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            packed.write(items.slots[rows[i]], rows[i]);
        }
        return true;
    }

    @Override
    public void findRuns(Scan scan) {
        scan.add(0, packed.slotCount);
    }

    @Override
    public double radiusHolding(float x, float y, float z, int count) {
        return Double.POSITIVE_INFINITY;
    }
}
