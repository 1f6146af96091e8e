package dev.throng.spatial.engine;

/** Refuses to read a hit whose item may no longer be what the query found. The index's owner knows when that is so. */
@FunctionalInterface
public interface HitCheck {
    /** Where the caller chooses ids and makes each change, a hit shows its item as it is now. */
    HitCheck NONE = (id, writesAtQuery) -> {};

    void check(int id, long writesAtQuery);
}
