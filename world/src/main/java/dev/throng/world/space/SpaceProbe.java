package dev.throng.world.space;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.SpatialIndex;
import dev.throng.world.SpaceDiagnostics;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Gate;
import java.util.List;
import java.util.stream.Stream;

/** The diagnostics of a space, as seen from one view's realm. */
final class SpaceProbe implements SpaceDiagnostics {
    private final Core core;
    private final SpaceIndex space;
    private final Gate gate;
    private final SpaceView view;

    SpaceProbe(Core core, SpaceIndex space, Gate gate, SpaceView view) {
        this.core = core;
        this.space = space;
        this.gate = gate;
        this.view = view;
    }

    /** Makes the realm's index if need be, so that what a caller watches is what later members go into. */
    private RealmIndex index() {
        core.readIndex(space, gate);
        return space.realms.open(core.tables.realm(view.realm()).id);
    }

    private Stream<Diagnostics> everyPart() {
        core.readIndex(space, gate);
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
        gate.toRead();
        core.tables.realms().forEach(realm -> space.realms.open(realm.id));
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
