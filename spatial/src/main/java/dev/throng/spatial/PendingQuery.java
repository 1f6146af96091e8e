package dev.throng.spatial;

import java.util.function.LongPredicate;

/** A query on its way through views to an index. Only Throng makes one, and it is valid only during {@link SpatialView#answer}. */
public interface PendingQuery {
    /** Also requires each item's key to pass a test. Tests add up, and the caller's filter is not changed. */
    void narrow(LongPredicate test);
}
