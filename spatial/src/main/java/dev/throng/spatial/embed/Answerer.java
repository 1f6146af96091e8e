package dev.throng.spatial.embed;

/** An index, or a view that forwards to one. Every query of a {@link dev.throng.spatial.SpatialView} comes here. */
public interface Answerer {
    /** Passes a query to the index. */
    void answer(Inquiry query);
}
