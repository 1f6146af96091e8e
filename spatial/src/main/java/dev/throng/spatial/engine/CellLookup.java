package dev.throng.spatial.engine;

import dev.throng.spatial.Diagnostics.QueryRecord;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.layout.CellReader;
import dev.throng.spatial.layout.GridLayout;

/** Reads the cells of an index's grid, and puts their items into a caller's buffer. */
public final class CellLookup extends CellReader {
    private final IndexCore index;

    CellLookup(IndexCore index, GridLayout grid) {
        super(grid);
        this.index = index;
    }

    public int collect(SpatialQuery query, int level, int x, int y, int z) {
        query.kind = QueryRecord.Kind.FIND;
        query.found.setIndexes(index, null);
        query.found.form = index.items.keys.form;
        query.ball(
                3,
                origin(0) + (x + 0.5) * cellSize(level, 0),
                origin(1) + (y + 0.5) * cellSize(level, 1),
                origin(2) + (z + 0.5) * cellSize(level, 2),
                0);
        RangeScan scan = query.candidates.scan;
        scan.length = 0;
        findCell(level, x, y, z, scan);
        for (int run = 0; run < scan.length; run += 2) {
            for (int slot = scan.runs[run]; slot < scan.runs[run + 1]; slot++) {
                query.found.add(index, slot);
            }
        }
        return query.found.size;
    }
}
