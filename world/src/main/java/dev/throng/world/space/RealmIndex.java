package dev.throng.world.space;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.embed.CombinedView;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.task.TaskRunner;
import java.util.function.IntToLongFunction;
import java.util.stream.Stream;

/** One space's items in one realm: those that move, and those that are static if the space tells them apart. */
final class RealmIndex {
    final int realm;
    final ManagedIndex moving;

    /** The same object as {@link #moving} in a space without static items. */
    final ManagedIndex fixed;

    final SpatialView all;
    final SpatialView withoutStaticPairs;

    /** Whether it waits in its space's list for an update, and in that for a retune. */
    boolean changed;

    boolean untuned;
    boolean dropped;

    RealmIndex(int realm, IndexSpec spec, boolean hasStatics, IntToLongFunction handles, TaskRunner runner) {
        this.realm = realm;
        moving = new ManagedIndex(spec, handles);
        fixed = hasStatics ? new ManagedIndex(spec, handles) : moving;
        moving.shareWith(runner);
        fixed.shareWith(runner);
        all = hasStatics ? new CombinedView(moving, fixed, true) : moving;
        withoutStaticPairs = hasStatics ? new CombinedView(moving, fixed, false) : moving;
    }

    /** Returns the number of distinct indexes: 1 or 2. */
    int parts() {
        return all == moving ? 1 : 2;
    }

    Stream<Diagnostics> diagnostics() {
        return Stream.of(moving, fixed).limit(parts()).map(ManagedIndex::diagnostics);
    }

    ManagedIndex part(int part) {
        return part == 0 ? moving : fixed;
    }
}
