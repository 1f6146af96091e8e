package dev.throng.world.space;

import dev.throng.collections.IntIntMap;
import dev.throng.collections.LongList;
import dev.throng.collections.embed.HandleTable;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.task.TaskRunner;
import dev.throng.world.table.TableSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The indexes of one space, one for each realm that has needed it. Only those that changed cost anything at a fence. */
final class RealmIndexes {
    static final int UNWATCHED = -1;

    /** How many queries each realm keeps while the space is watched. */
    int keptQueries = UNWATCHED;

    final @Nullable Publisher publisher;
    final RealmUpdates updates;

    /** In no order that may matter. */
    private final List<RealmIndex> realms = new ArrayList<>();

    private final IntIntMap positionOfRealm = new IntIntMap();

    private final long[] tuning = new long[ManagedIndex.TUNING_LENGTH];
    private final IndexSpec spec;
    private final boolean hasStatics;
    private final HandleTable handles;
    private final TaskRunner runner;
    private final Movers movers;

    RealmIndexes(SpaceDraft draft, IndexSpec spec, TableSet tables, Movers movers, TaskRunner runner) {
        this.spec = spec;
        hasStatics = draft.staticType != null;
        handles = tables.handles;
        this.runner = runner;
        this.movers = movers;
        updates = new RealmUpdates(tables, movers, runner);
        publisher = draft.published ? new Publisher(spec, hasStatics) : null;
    }

    Stream<RealmIndex> stream() {
        return realms.stream();
    }

    @Nullable
    RealmIndex find(int realm) {
        int position = positionOfRealm.get(realm, -1);
        return position < 0 ? null : realms.get(position);
    }

    RealmIndex open(int realm) {
        RealmIndex index = find(realm);
        if (index == null) {
            index = new RealmIndex(realm, spec, hasStatics, handles::handleAt, runner);
            movers.lendRows(index);
            if (keptQueries != UNWATCHED) {
                index.diagnostics().forEach(part -> part.watch(keptQueries));
            }
            positionOfRealm.put(realm, realms.size());
            realms.add(index);
            noteChange(realms.size() - 1);
        }
        return index;
    }

    /** Opens an index that the caller will change, and has it updated later. */
    RealmIndex toChange(int realm) {
        RealmIndex index = open(realm);
        if (updates.note(index)) {
            noteChange(positionOfRealm.get(realm, -1));
        }
        return index;
    }

    private void noteChange(int position) {
        if (publisher != null) {
            publisher.noteChange(position);
        }
    }

    void publish(long tick) {
        if (publisher != null) {
            updates.run(false);
            publisher.publish(tick, realms);
        }
    }

    void clear() {
        for (int i = 0; i < realms.size(); i++) {
            RealmIndex index = toChange(realms.get(i).realm);
            index.removed.clear();
            index.moving.clear();
            index.fixed.clear();
        }
    }

    void saveTuning(LongList into) {
        for (int i = 0; i < realms.size(); i++) {
            into.add(realms.get(i).realm);
            for (int part = 0; part < realms.get(i).parts(); part++) {
                int length = realms.get(i).part(part).saveTuning(tuning);
                into.add(length);
                into.addAll(tuning, 0, length);
            }
        }
    }

    void restoreTuning(LongList saved, TableSet tables) {
        for (int i = 0; i < realms.size(); i++) {
            realms.get(i).moving.restoreTuning(tuning, 0);
            realms.get(i).fixed.restoreTuning(tuning, 0);
        }
        for (int at = fits(saved, tables) ? 0 : saved.size(); at < saved.size(); ) {
            RealmIndex index = toChange((int) saved.get(at++));
            for (int part = 0; part < index.parts(); part++) {
                int length = (int) saved.get(at++);
                // A longer one is from another version, and is discarded.
                int taken = length <= tuning.length ? length : 0;
                for (int i = 0; i < taken; i++) {
                    tuning[i] = saved.get(at + i);
                }
                at += length;
                index.part(part).restoreTuning(tuning, taken);
            }
        }
    }

    /** Says whether a tuning has the layout of this space's. One from before it gained or lost its static members has not. */
    private boolean fits(LongList saved, TableSet tables) {
        long at = 0;
        while (at < saved.size()) {
            long realm = saved.get((int) at++);
            for (int part = 0; part < (hasStatics ? 2 : 1); part++) {
                long length = at < saved.size() ? saved.get((int) at) : -1;
                if (length < 0 || length >= saved.size() - at || tables.findRealm((int) realm) == null) {
                    return false;
                }
                at += 1 + length;
            }
        }
        return true;
    }

    void drop(int realm) {
        int position = positionOfRealm.get(realm, -1);
        if (position >= 0) {
            realms.get(position).dropped = true;
            RealmIndex last = realms.get(realms.size() - 1);
            realms.set(position, last);
            positionOfRealm.put(last.realm, position);
            realms.remove(realms.size() - 1);
            positionOfRealm.remove(realm);
            noteChange(position);
        }
    }

    void trim() {
        if (publisher != null) {
            publisher.trim();
        }
        for (RealmIndex index : realms) {
            index.trim();
            toChange(index.realm);
        }
    }

    long bytes() {
        long bytes = publisher == null ? 0 : publisher.bytes();
        for (RealmIndex index : realms) {
            for (int part = 0; part < index.parts(); part++) {
                bytes += index.part(part).bytes();
            }
        }
        return bytes;
    }
}
