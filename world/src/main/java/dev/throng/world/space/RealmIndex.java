package dev.throng.world.space;

import dev.throng.collections.IntList;
import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.embed.CombinedView;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.embed.OwnerColumns;
import dev.throng.spatial.task.TaskRunner;
import java.util.ArrayList;
import java.util.List;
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

    /** Whether it has changed since it was last updated, and since it was last retuned. */
    boolean changed;

    boolean untuned;
    boolean dropped;

    /** The movers that have gone, but are still in the index. */
    final IntList removed = new IntList();

    /** Whether many of its movers have changed their rows. */
    boolean reordered;

    /** How many times in a row few movers have changed. No result depends on it. */
    int smallLoads;

    /** Scratch for {@link Movers}. */
    final List<OwnerColumns> loading = new ArrayList<>(0);

    private final List<OwnerColumns> columns = new ArrayList<>(0);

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

    /** Says whether even a few changes wait until the index is needed. */
    boolean waits() {
        return moving.followsRows() || !removed.isEmpty();
    }

    /** Returns columns to aim at one of the realm's tables. */
    OwnerColumns columns(int number) {
        if (number == columns.size()) {
            columns.add(new OwnerColumns());
        }
        return columns.get(number);
    }

    void trim() {
        moving.trim();
        fixed.trim();
        columns.clear();
    }

    ManagedIndex part(int part) {
        return part == 0 ? moving : fixed;
    }
}
