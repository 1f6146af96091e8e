package dev.throng.world.query;

import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Mutators;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.table.Table;
import dev.throng.world.time.Clock;

/**
 * What a world's queries and clusters work on.
 *
 * @param guard the guard of callers outside systems
 * @param checked whether the world looks for writes that nobody declared
 */
public record Queries(
        EntityDirectory directory,
        Mutators mutators,
        Clock clock,
        AccessGuard guard,
        boolean checked,
        Measure measure) {
    /** Finds the bounds of a cluster's members of a space. */
    public interface Measure {
        void bounds(String space, Cluster cluster, Table table, Bounds into);
    }
}
