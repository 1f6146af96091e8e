package dev.throng.spatial.embed;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.PendingQuery;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.engine.SpatialQuery;

/**
 * A reusable copy of an index, which any number of threads can query while the original changes. It gives the answers
 * that the original gave, keys and order included.
 *
 * <p>Copying takes only the items. The first query builds the structure, under a lock, so that cost falls on a reader.
 */
public final class FrozenIndex implements SpatialView {
    final IndexCore core;

    /** Makes an empty copy, for indexes with this spec. */
    public FrozenIndex(IndexSpec spec) {
        core = new IndexCore(spec);
        core.manage();
    }

    /**
     * Becomes a copy of an index, in constant time if it is one already. Nobody may query this copy or change the
     * original meanwhile.
     */
    public void copyFrom(SpatialIndex original) {
        core.copyFrom(IndexCore.of(original));
    }

    @Override
    public int size() {
        return core.items.size();
    }

    @Override
    public void answer(PendingQuery query) {
        ((SpatialQuery) query).run(core, null, false);
    }

    /** Returns about how many bytes the copy holds on to. Its first query builds the structure, which adds to them. */
    public long bytes() {
        return core.bytes();
    }
}
