package dev.throng.explorer.map;

import dev.throng.collections.LongList;
import dev.throng.world.GridSpace;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** The cells of a grid that a viewport shows, through its whole depth. */
final class CellsInView {
    private final GridSpace grid;
    private final int[] from = new int[3];
    private final int[] to;

    CellsInView(GridSpace grid, Viewport view) {
        this.grid = grid;
        to = new int[] {grid.width(), grid.height(), grid.depth()};
        keep(view.axisU(), view.minU(), view.maxU());
        keep(view.axisV(), view.minV(), view.maxV());
    }

    private void keep(int axis, double min, double max) {
        from[axis] = (int) Math.max(0, Math.min(to[axis], min));
        to[axis] = (int) Math.max(from[axis], Math.min(to[axis], Math.ceil(max)));
    }

    int from(int axis) {
        return from[axis];
    }

    int length(int axis) {
        return to[axis] - from[axis];
    }

    void forEachOccupied(IntConsumer visitor) {
        for (int z = from[2]; z < to[2]; z++) {
            for (int y = from[1]; y < to[1] && from[0] < to[0]; y++) {
                for (int cell = grid.cell(from[0], y, z), end = cell + length(0); cell < end; cell++) {
                    if (!grid.isEmpty(cell)) {
                        visitor.accept(cell);
                    }
                }
            }
        }
    }

    int members() {
        int[] count = {0};
        forEachOccupied(cell -> count[0] += grid.count(cell));
        return count[0];
    }

    void forEachMember(LongConsumer visitor) {
        LongList members = new LongList();
        forEachOccupied(cell -> {
            grid.entities(cell, members);
            for (int i = 0; i < members.size(); i++) {
                visitor.accept(members.get(i));
            }
        });
    }
}
