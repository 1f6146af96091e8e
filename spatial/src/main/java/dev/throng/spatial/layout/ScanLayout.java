package dev.throng.spatial.layout;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.shape.RoundedBox;

/** No structure at all: the items in order of id, as one run. */
final class ScanLayout extends Layout {
    ScanLayout(Items items, Packed packed) {
        super(items, packed);
    }

    @Override
    public void build(Tuning tuning, boolean roomy) {
        listRows();
        adoptRows();
        cost = items.size();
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
    public void findRuns(RangeScan scan) {
        scan.add(0, packed.slotCount);
    }

    @Override
    public void visit(CellVisitor visitor) {
        if (items.size() > 0) {
            RoundedBox all = items.bounds.enclosing(new RoundedBox());
            double depth = packed.solid ? 1 : 0;
            visitor.visit(0, all.minX, all.minY, depth * all.minZ, all.maxX, all.maxY, depth * all.maxZ, items.size());
        }
    }

    @Override
    public double radiusHolding(float x, float y, float z, int count) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public long bytes() {
        return 0;
    }
}
