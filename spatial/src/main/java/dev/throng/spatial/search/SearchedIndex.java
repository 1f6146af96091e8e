package dev.throng.spatial.search;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import dev.throng.spatial.Wrapping;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.Kernels;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.layout.Layout;
import dev.throng.spatial.task.TaskRunner;

/** The parts of an index that a search reads. The subclass keeps them up to date. */
public abstract class SearchedIndex {
    public final Items items;
    public final Kernels kernels;
    public final Wrapping wrapping;
    public final boolean wraps;
    public Packed packed;
    public Layout layout;

    /** Who may share a large put, rebuild or search for pairs. */
    public TaskRunner runner = TaskRunner.ALONE;

    protected SearchedIndex(IndexSpec spec, Kernels kernels) {
        this.kernels = kernels;
        wrapping = spec.wrapping();
        wraps = wrapping.wraps();
        items = new Items(spec);
        packed = new Packed(items);
        layout = Layout.of(Structure.SCAN, spec, items, packed, null);
    }
}
