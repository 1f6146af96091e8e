package dev.throng.world.space;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.spatial.Hits;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.InvalidItemException;
import dev.throng.spatial.Kernel;
import dev.throng.spatial.embed.ManagedIndex;
import dev.throng.spatial.task.TaskRunner;
import dev.throng.world.Bounds;
import dev.throng.world.Cluster;
import dev.throng.world.Field;
import dev.throng.world.component.Index;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.misuse.BadValueException;
import dev.throng.world.query.Matcher;
import dev.throng.world.query.Terms;
import dev.throng.world.table.Mask;
import dev.throng.world.table.Place;
import dev.throng.world.table.Plane;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import dev.throng.world.time.Clock;
import dev.throng.world.worker.Workers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The upkeep of one space. Its work follows the entities whose values or membership changed, whatever else exists. */
public final class SpaceIndex extends Index {
    final SpaceDraft draft;
    final Kernel kernel;

    /** Answers for realms that have no index, so that a bad query is refused there too. */
    final ManagedIndex empty;

    final RealmIndexes realms;

    private final EntityDirectory directory;
    private final Clock clock;

    private final Matcher members;

    private final LeftOut leftOut;

    private final @Nullable TypeStore staticStore;
    private final Feeder feeder;
    private final @Nullable SpatialRowOrder rowOrder;
    private final WholeTables wholeTables;

    // Where each entity is filed, so that the moves of those that are no members cost a word a cluster.
    private final Plane filedMoving;
    private final Plane filedStatic;

    public SpaceIndex(EntityDirectory directory, Clock clock, Workers workers, SpaceDraft draft, Kernel choice) {
        super("space " + draft.name, directory.tables);
        this.directory = directory;
        this.clock = clock;

        this.draft = draft;
        IndexSpec spec = draft.indexSpec(choice);
        empty = new ManagedIndex(spec);
        empty.update();
        kernel = empty.kernel();
        Terms terms = draft.membership();
        for (Field<?> field : draft.fields()) {
            TypeStore store = directory.stores.of(field.owner());
            dependOn(store, true);
            store.hasRules = true;
        }
        leftOut = new LeftOut(directory, draft);
        Stream.concat(
                        Stream.concat(Stream.of(terms), leftOut.terms()).flatMap(Terms::types),
                        Stream.ofNullable(draft.staticType))
                .forEach(type -> dependOn(directory.stores.of(type), false));
        members = new Matcher(directory, terms);

        staticStore = draft.staticType == null ? null : directory.stores.of(draft.staticType);
        if (staticStore != null) {
            staticStore.mirror();
        }
        feeder = new Feeder(directory.stores, draft);
        TaskRunner runner = WorkerTaskRunner.of(workers);
        wholeTables = new WholeTables(runner, () -> new Feeder(directory.stores, draft));
        rowOrder = draft.orderedTables == null
                ? null
                : new SpatialRowOrder(
                        directory.stores, clock, draft.centre, members, new Matcher(directory, draft.orderedTables));
        realms = new RealmIndexes(spec, staticStore != null, draft.published, directory.handles, runner);
        filedMoving = directory.tables.newPlane(null);
        filedStatic = directory.tables.newPlane(null);
    }

    @Override
    protected void refresh(Mask rows) {
        Table table = rows.table;
        boolean any = members.enter(table);
        if (rows.count() == 0 || (!any && filedMoving.count(table) + filedStatic.count(table) == 0)) {
            return;
        }
        RealmIndex index = realms.toChange(table.realm.id);
        if (any && goesWhole(rows)) {
            filedMoving.in(table).setRange(0, table.size());
            wholeTables.add(table, index.moving);
            return;
        } else if (any) {
            feeder.aim(table);
        }
        try {
            for (int word = rows.nextWord(0); word >= 0; word = rows.nextWord(word + 1)) {
                refresh(
                        index,
                        table,
                        word,
                        rows.word(word),
                        any ? members.word(table, word) & ~leftOut.word(table, word) : 0);
            }
            feeder.flush(index.moving);
        } catch (InvalidItemException e) {
            wholeTables.clear();
            throw refusal(e);
        }
    }

    /** Putting a row that has not changed costs far less than stepping around it. */
    private boolean goesWhole(Mask rows) {
        Table table = rows.table;
        return feeder.direct
                && leftOut.isNoneIn(table)
                && rows.count() >= table.size() / 4
                && filedStatic.count(table) == 0
                && members.matchesAll()
                && (staticStore == null || staticStore.activeCount(table) == 0);
    }

    private BadValueException refusal(InvalidItemException cause) {
        return new BadValueException("In the " + name + ", entity "
                + Handles.toString(directory.handles.handleAt(cause.id())) + " " + cause.problem());
    }

    private void refresh(RealmIndex index, Table table, int word, long rows, long belonging) {
        long statics = staticStore == null ? 0 : rows & belonging & staticStore.activeWord(table, word);
        long movers = rows & belonging & ~statics;
        refile(filedMoving, index.moving, table, word, rows, movers);
        refile(filedStatic, index.fixed, table, word, rows, statics);
        if (movers != 0) {
            feeder.queue(index.moving, table, word, movers);
        }
        if (statics != 0) {
            feeder.put(index.fixed, table, word, statics);
        }
    }

    /** Of the given rows, takes out those that no longer belong to an index, and marks those that do. */
    private static void refile(Plane filed, ManagedIndex index, Table table, int word, long rows, long belonging) {
        long gone = filed.word(table, word) & rows & ~belonging;
        for (long left = gone; left != 0; left &= left - 1) {
            index.remove(table.ids()[(word << 6) + Long.numberOfTrailingZeros(left)]);
        }
        filed.andNot(table, word, gone);
        filed.or(table, word, belonging);
    }

    @Override
    protected void settle(boolean scheduled) {
        try {
            wholeTables.feed(dirty);
        } catch (InvalidItemException e) {
            throw refusal(e);
        }
        realms.settle(scheduled);
    }

    @Override
    protected boolean isUnsettled() {
        return realms.isUnsettled();
    }

    @Override
    public boolean admits(Field<?> field, double value) {
        for (int axis = 0; axis < draft.centre.size(); axis++) {
            if ((field.equals(draft.centre.get(axis)) && !empty.canHoldCoordinate(value))
                    || (field.equals(draft.extents.get(axis).field()) && !empty.canHoldSize(value))) {
                return false;
            }
        }
        return true;
    }

    /** Does what is left of a fence once every index is current. */
    public void endFence(boolean ofTick) {
        if (rowOrder != null && ofTick) {
            rowOrder.maintain();
        }
        realms.publish(clock.tick);
    }

    @Override
    public void forget(int entityIndex, Table table) {
        // After a change of realm, the entity's bits have gone with it to its new row.
        long place = directory.handles.payloadAt(entityIndex);
        Table now = directory.tables.at(place);
        if (filedMoving.take(now, Place.row(place))) {
            realms.toChange(table.realm.id).moving.remove(entityIndex);
        } else if (filedStatic.take(now, Place.row(place))) {
            realms.toChange(table.realm.id).fixed.remove(entityIndex);
        }
    }

    @Override
    public void clear() {
        realms.clear();
    }

    @Override
    public void saveTuning(LongList into) {
        realms.saveTuning(into);
    }

    @Override
    public void restoreTuning(LongList saved) {
        realms.restoreTuning(saved, directory.tables);
    }

    @Override
    public void dropRealm(Realm realm) {
        realms.drop(realm.id);
    }

    @Override
    public void trim() {
        realms.trim();
    }

    @Override
    public long bytes() {
        return realms.bytes();
    }

    @Override
    public boolean isConsistent() {
        Hits item = new Hits();
        int count = 0;
        for (Table table : directory.tables.ordered()) {
            for (int row = 0; row < table.size(); row++) {
                if (members.matchesRow(table, row) && (leftOut.word(table, row >>> 6) & (1L << row)) == 0) {
                    count++;
                    if (!isFiled(table, row, item)) {
                        return false;
                    }
                }
            }
        }
        return count == realms.stream().mapToInt(index -> index.all.size()).sum();
    }

    private boolean isFiled(Table table, int row, Hits item) {
        RealmIndex index = realms.find(table.realm.id);
        int id = table.ids()[row];
        boolean fixed = staticStore != null && staticStore.isActive(table, row);
        if (index == null || !index.part(fixed ? 1 : 0).item(id, item) || item.entity(0) != table.entity(row)) {
            return false;
        }
        double[] filed = {item.x(0), item.y(0), item.z(0)};
        return IntStream.range(0, draft.centre.size())
                .allMatch(axis -> directory.cell(id, draft.centre.get(axis)) instanceof Number value
                        && empty.fold(axis, value.doubleValue()) == filed[axis]);
    }

    /** Measures the members in a cluster. It reads through the cluster, which checks that its holder may. */
    public void measure(Cluster cluster, Table table, Bounds into) {
        long rows = members.wordAlone(table, cluster.id()) & ~leftOut.word(table, cluster.id());
        for (int axis = 0; rows != 0 && axis < draft.centre.size(); axis++) {
            ClusterBounds.measure(cluster, rows, draft.centre.get(axis), draft.extents.get(axis), axis, into);
        }
        if (rows != 0 && draft.centre.size() == 2) {
            into.set(2, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }
}
