package dev.throng.spatial.engine;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.shape.Checks;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts what an index does. Queries report here only while it is watched, and then under its lock. */
public final class Monitor {
    /** Not volatile: a thread that sees a change late only miscounts a few queries. */
    public boolean watching;

    long updates, rebuilds, patchedItems, tunings, upkeepNanos;
    private long queries, candidates, hits, queryNanos;
    private int capacity;
    private @Nullable ArrayDeque<Diagnostics.QueryRecord> kept;

    public synchronized void watch(int keptQueries) {
        if (keptQueries < 0 || keptQueries > Diagnostics.MAX_KEPT) {
            throw Checks.bad("number of queries to keep", keptQueries, "0 to " + Diagnostics.MAX_KEPT);
        }
        capacity = keptQueries;
        kept = keptQueries == 0 ? null : new ArrayDeque<>();
        watching = true;
    }

    /** Counts a query, and says whether it should be {@linkplain #keep kept} too. */
    public synchronized boolean count(long tested, int found, long nanos) {
        queries++;
        candidates += tested;
        hits += found;
        queryNanos += nanos;
        return kept != null;
    }

    public synchronized void keep(Diagnostics.QueryRecord query) {
        if (kept != null) {
            kept.addLast(query);
            if (kept.size() > capacity) {
                kept.removeFirst();
            }
        }
    }

    public synchronized List<Diagnostics.QueryRecord> lastQueries() {
        return kept == null ? List.of() : List.copyOf(kept);
    }

    public synchronized Diagnostics.Counters counters() {
        return new Diagnostics.Counters(
                updates, rebuilds, patchedItems, tunings, upkeepNanos, queries, candidates, hits, queryNanos);
    }

    public synchronized void reset() {
        updates = rebuilds = patchedItems = tunings = upkeepNanos = queries = candidates = hits = queryNanos = 0;
        if (kept != null) {
            kept.clear();
        }
    }

    /** Reads the clock if the index is watched, for {@link #endUpkeep}. */
    long startUpkeep() {
        return watching ? System.nanoTime() : 0;
    }

    void endUpkeep(long start) {
        upkeepNanos += start == 0 ? 0 : System.nanoTime() - start;
    }
}
