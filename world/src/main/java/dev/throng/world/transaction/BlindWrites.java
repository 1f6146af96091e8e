package dev.throng.world.transaction;

import dev.throng.world.column.Block;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.Rearrangements;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the newer writes that a transaction would undo by what it writes without having read it. */
final class BlindWrites {
    private final long revision;
    private final WriteLog laterEdits;

    /** The values at its revision, where they could be had for nothing. Null stands for an absent component. */
    private final Map<Key, @Nullable Block> before = new HashMap<>(0);

    BlindWrites(long revision, WriteLog laterEdits) {
        this.revision = revision;
        this.laterEdits = laterEdits;
    }

    void remember(Key key, LiveSource live) {
        if (live.directory.stores.of(key.type()).writtenBySystemIn <= revision) {
            before.put(key, live.read(key));
        }
    }

    /** Returns the conflict, or null. What was read, a key or a fact, has been compared already. */
    @Nullable
    String conflict(EditDraft draft, Predicate<Object> wasRead, LiveSource live, Versions versions) {

        Map<Fact, Rearrangements.Kind> arranged = new LinkedHashMap<>(0);
        for (Change change : draft.changes.values()) {
            Key key = change.key;
            if (change.isPatch() && key.entity() >= 0 && live.cell(key) < 0) {
                return SnapshotSource.changed(key);
            } else if (key.entity() >= 0 && !wasRead.test(key)) {
                if (laterEdits.reaches(key)) {
                    return SnapshotSource.changed(key);
                } else if (change.row != null
                        && !draft.overwritable.contains(key.type())
                        && isStale(change, live, versions)) {
                    return "Since the transaction began, a system may have written " + key
                            + ". Try again, use an action, " + "or call allowOverwrite(" + key.type() + "_.TYPE).";
                }
            }
            if (change.enabled != null) {
                arranged.put(new Fact(Fact.Kind.ENABLING, key.entity(), key.type()), Rearrangements.Kind.ENABLING);
            }
        }
        for (EditDraft.Move move : draft.moves) {
            boolean ofRealm = move.realm() >= 0;
            arranged.put(
                    new Fact(ofRealm ? Fact.Kind.REALM : Fact.Kind.PARENT, move.entity()),
                    ofRealm ? Rearrangements.Kind.REALM : Rearrangements.Kind.PARENT);
        }
        // What is about to be used up must not have been given away.
        draft.destroyed.forEach(entity -> arranged.put(new Fact(Fact.Kind.PARENT, entity), Rearrangements.Kind.PARENT));
        for (Map.Entry<Fact, Rearrangements.Kind> each : arranged.entrySet()) {
            long entity = each.getKey().entity();
            if (entity >= 0
                    && !wasRead.test(each.getKey())
                    && live.mutators.rearrangements.happenedAfter(revision, each.getValue(), entity)) {
                return SnapshotSource.changed(each.getKey());
            }
        }
        return null;
    }

    private boolean isStale(Change change, LiveSource live, Versions versions) {
        TypeStore store = live.directory.stores.of(change.key.type());
        if (before.containsKey(change.key)) {
            Block then = before.get(change.key);
            Block now = live.read(change.key);
            if (then == null || now == null) {
                return then != null || now != null;
            }
            return IntStream.range(0, now.columns.length)
                    .anyMatch(c -> change.writes(c) && !ColumnArrays.same(then.columns[c], 0, now.columns[c], 0));
        }
        return store.writtenBySystemIn > revision
                && versions.stampsOf(store).mayHaveChangedAfter(revision, change.key.entity(), change::writes);
    }
}
