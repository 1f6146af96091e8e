package dev.throng.world;

import dev.throng.spatial.Diagnostics;
import java.util.List;

/**
 * Shows what a {@link Space} is doing. Each realm has an index for its moving members and one for its static members.
 * Nothing here changes what ticks compute. Use it on the world's thread, between ticks or in a drawing system.
 */
public interface SpaceDiagnostics {
    /**
     * Returns the diagnostics of the realm's members that are not static, current as of this call. A query on the realm
     * counts here, with the candidates and hits of both indexes.
     */
    Diagnostics moving();

    /** As {@link #moving}, for the static members. Without {@link SpaceSpec#staticWhen}, there are none. */
    Diagnostics statics();

    /** Returns the advice for both of the realm's indexes, each sentence saying which it is about. */
    List<String> advice();

    /** Starts counting and timing queries in every realm, present and future. Each keeps its last so many. */
    void watch(int keptQueries);

    /** Stops counting and timing queries in every realm. What was gathered stays. */
    void stopWatching();

    /** Returns the counters of both indexes, summed over every realm that has not been dropped. */
    Diagnostics.Counters counters();

    /** Sets the counters of every realm to 0, and forgets the kept queries. */
    void resetCounters();
}
