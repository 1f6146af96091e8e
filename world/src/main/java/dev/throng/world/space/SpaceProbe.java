package dev.throng.world.space;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.SpatialIndex;
import dev.throng.world.SpaceDiagnostics;
import dev.throng.world.component.Indexes;
import dev.throng.world.misuse.AccessGuard;
import dev.throng.world.table.TableSet;
import java.util.List;
import java.util.stream.Stream;

/** The diagnostics of a space, as seen from one view's realm. */
final class SpaceProbe implements SpaceDiagnostics {
    private final TableSet tables;
    private final Indexes indexes;
    private final SpaceIndex space;
    private final AccessGuard guard;
    private final SpaceView view;

    SpaceProbe(TableSet tables, Indexes indexes, SpaceIndex space, AccessGuard guard, SpaceView view) {
        this.tables = tables;
        this.indexes = indexes;
        this.space = space;
        this.guard = guard;
        this.view = view;
    }

    /** Makes the realm's index if need be, so that what a caller watches is what later members go into. */
    private RealmIndex index() {
        indexes.read(space, guard);
        return space.realms.open(tables.realm(view.realm()).id);
    }

    private Stream<Diagnostics> everyPart() {
        indexes.read(space, guard);
        return Stream.concat(
                Stream.of(space.empty.diagnostics()), space.realms.stream().flatMap(RealmIndex::diagnostics));
    }

    @Override
    public Diagnostics moving() {
        return index().moving.diagnostics();
    }

    @Override
    public Diagnostics statics() {
        RealmIndex index = index();
        return (index.parts() == 1 ? new SpatialIndex(index.moving.spec()) : index.fixed).diagnostics();
    }

    @Override
    public List<String> advice() {
        if (statics().items() == 0) {
            return moving().advice();
        }
        return Stream.concat(
                        moving().advice().stream().map(sentence -> "Moving members: " + sentence),
                        statics().advice().stream().map(sentence -> "Static members: " + sentence))
                .toList();
    }

    @Override
    public void watch(int keptQueries) {
        // A realm without an index would keep no queries of its own.
        guard.toRead();
        tables.realms().forEach(realm -> space.realms.open(realm.id));
        everyPart().forEach(part -> part.watch(keptQueries));
        space.realms.keptQueries = keptQueries;
    }

    @Override
    public void stopWatching() {
        everyPart().forEach(Diagnostics::stopWatching);
        space.realms.keptQueries = RealmIndexes.UNWATCHED;
    }

    @Override
    public Diagnostics.Counters counters() {
        return everyPart()
                .map(Diagnostics::counters)
                .reduce(new Diagnostics.Counters(0, 0, 0, 0, 0, 0, 0, 0, 0), SpaceProbe::sum);
    }

    private static Diagnostics.Counters sum(Diagnostics.Counters a, Diagnostics.Counters b) {
        return new Diagnostics.Counters(
                a.updates() + b.updates(),
                a.rebuilds() + b.rebuilds(),
                a.patchedItems() + b.patchedItems(),
                a.tunings() + b.tunings(),
                a.upkeepNanos() + b.upkeepNanos(),
                a.queries() + b.queries(),
                a.candidates() + b.candidates(),
                a.hits() + b.hits(),
                a.queryNanos() + b.queryNanos());
    }

    @Override
    public void resetCounters() {
        everyPart().forEach(Diagnostics::resetCounters);
    }
}
