package dev.throng.world.event;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.column.Columns;
import dev.throng.world.column.KeySort;
import dev.throng.world.entity.Core;
import dev.throng.world.entity.Fractions;
import dev.throng.world.entity.Template;
import dev.throng.world.storage.Store;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import java.util.List;

/**
 * Timers are entities with a built-in component, and carry their events as components too. So they are cancelled,
 * hashed and kept in snapshots like anything else. Finding the ones that are due sweeps one column.
 */
public final class Timers {
    /** The shortest period in seconds. */
    public static final double SHORTEST_PERIOD = 1e-4;

    private static final Field<double[]> DUE = Field.ofDouble("due");
    private static final Field<double[]> PERIOD = Field.ofDouble("period");
    private static final Field<boolean[]> IN_SECONDS = Field.ofBoolean("inSeconds");
    private static final Field<long[]> SERIAL = Field.ofLong("serial");
    public static final ComponentType<?> TYPE = ComponentType.builder(Core.BUILT_IN + "Timer")
            .fields(DUE, PERIOD, IN_SECONDS, SERIAL)
            .build();

    public static final Template PREFAB = Template.EMPTY.with(TYPE);

    /** The clock can fall short of a timer by a rounding error, which should not cost a whole tick. */
    private static final double SLACK_IN_STEPS = 1e-3;

    /** A timer that is due within this many rounding errors of the clock is due exactly now. */
    private static final int ULPS_THAT_COINCIDE = 1 << 10;

    private static final int MOST_FIRINGS = 1 << 20;

    private final Core core;
    private final KeySort byAge = new KeySort();
    private final KeySort byMoment = new KeySort();
    private final LongList firings = new LongList();

    public Timers(Core core) {
        this.core = core;
    }

    public void start(long timer, double given, boolean inSeconds, boolean repeats) {
        double delay = (float) given == given ? Fractions.meantBy((float) given) : given;
        long place = core.placeOf(timer);
        Object[] columns = columnsToWrite(place);
        int row = Place.row(place);
        Cells.column(DUE, columns)[row] = now(core.tables.at(place).realm, inSeconds) + delay;
        Cells.column(PERIOD, columns)[row] = repeats ? delay : 0;
        Cells.column(IN_SECONDS, columns)[row] = inSeconds;
        Cells.column(SERIAL, columns)[row] = core.clock.timersStarted++;
    }

    /** A sleeping realm's clock stands still. */
    private double now(Realm realm, boolean inSeconds) {
        if (realm.asleep) {
            return inSeconds ? realm.sleptAtSeconds : (double) realm.sleptAtTick;
        }
        return inSeconds ? core.clock.seconds : (double) core.clock.tick;
    }

    public boolean isTimer(long entity) {
        return core.has(entity, core.stores.find(TYPE));
    }

    private Object[] columnsToWrite(long place) {
        Store store = core.stores.of(TYPE);
        store.touch(core.tables.at(place), Place.row(place));
        return store.values.at(Place.table(place)).columns;
    }

    /** Sends the events of the timers that are due: by the moment at which they fell due, and then oldest first. */
    public void fire() {
        Store store = core.stores.find(TYPE);
        if (store == null) {
            return;
        }
        findDue(store);
        listFirings();
        for (int i = 0; i < byMoment.size(); i++) {
            send(firings.get(byMoment.id(i)));
        }
        for (int i = 0; i < firings.size(); i++) {
            long place = core.handles.payload(firings.get(i));
            if (place >= 0 && Cells.column(PERIOD, columnsToWrite(place))[Place.row(place)] == 0) {
                core.destroyer.destroy(firings.get(i));
            }
        }
    }

    private double horizon(boolean inSeconds) {
        return inSeconds ? core.clock.seconds + SLACK_IN_STEPS * core.clock.step : (double) core.clock.tick;
    }

    private void findDue(Store store) {
        byAge.clear();
        double seconds = horizon(true);
        double ticks = horizon(false);
        List<Table> tables = core.tables.ordered();
        for (int i = 0; i < tables.size(); i++) {
            Table table = tables.get(i);
            if (table.realm.asleep || !store.canBeIn(table)) {
                continue;
            }
            Object[] columns = store.values.at(table.id).columns;
            double[] due = Cells.column(DUE, columns);
            boolean[] inSeconds = Cells.column(IN_SECONDS, columns);
            for (int row = 0; row < table.size(); row++) {
                if (due[row] <= (inSeconds[row] ? seconds : ticks)) {
                    byAge.add(Cells.column(SERIAL, columns)[row], table.ids()[row]);
                }
            }
        }
        byAge.sort();
    }

    private void listFirings() {
        firings.clear();
        byMoment.clear();
        for (int i = 0; i < byAge.size(); i++) {
            long timer = core.handles.handleAt(byAge.id(i));
            long place = core.placeOf(timer);
            Object[] columns = columnsToWrite(place);
            int row = Place.row(place);
            double[] due = Cells.column(DUE, columns);
            double period = Cells.column(PERIOD, columns)[row];
            boolean inSeconds = Cells.column(IN_SECONDS, columns)[row];
            if (period > 0 && (horizon(inSeconds) - due[row]) / period > MOST_FIRINGS) {
                throw new IllegalStateException("The timer " + Handles.toString(timer) + " would fire more than "
                        + MOST_FIRINGS + " times in one tick. Take shorter steps, or give it a longer period.");
            }
            do {
                byMoment.add(Columns.sortKey(inSeconds ? due[row] : core.clock.seconds), firings.size());
                firings.add(timer);
                due[row] = next(due[row], period, inSeconds);
            } while (period > 0 && due[row] <= horizon(inSeconds));
        }
        byMoment.sort();
    }

    /** Counting on from the clock whenever the two coincide keeps the errors of adding periods from piling up. */
    private double next(double due, double period, boolean inSeconds) {
        double now = core.clock.seconds;
        boolean coincides =
                inSeconds && Math.abs(due - now) <= Math.min(period / 4, ULPS_THAT_COINCIDE * Math.ulp(now));
        return Math.max((coincides ? now : due) + period, Math.nextUp(due));
    }

    private void send(long timer) {
        int realm = core.tables.at(core.placeOf(timer)).realm.id;
        List<Store> stores = core.stores.all();
        for (int i = 0; i < stores.size(); i++) {
            Store store = stores.get(i);
            if (store.type.role() == ComponentType.Role.EVENT && store.keyed != null) {
                int row = store.keyed.row(Handles.index(timer));
                if (row >= 0) {
                    core.send(store, store.values.at(0), row, realm);
                }
            }
        }
    }

    /** Keeps the time left on a timer, if the entity is one, as it passes to another realm's clock. */
    public void transfer(long place, Realm target) {
        Store store = core.stores.find(TYPE);
        Table table = core.tables.at(place);
        if (store != null && store.canBeIn(table) && (table.realm.asleep || target.asleep)) {
            Object[] columns = columnsToWrite(place);
            boolean inSeconds = Cells.column(IN_SECONDS, columns)[Place.row(place)];
            Cells.column(DUE, columns)[Place.row(place)] += now(target, inSeconds) - now(table.realm, inSeconds);
        }
    }

    /** Puts back the timers of a realm that is about to wake, by as long as it slept. */
    public void resume(Realm realm) {
        Store store = core.stores.find(TYPE);
        for (Table table : realm.tables()) {
            for (int row = 0; store != null && store.canBeIn(table) && row < table.size(); row++) {
                Object[] columns = columnsToWrite(Place.of(table, row));
                boolean inSeconds = Cells.column(IN_SECONDS, columns)[row];
                double awake = inSeconds ? core.clock.seconds : (double) core.clock.tick;
                Cells.column(DUE, columns)[row] += awake - now(realm, inSeconds);
            }
        }
    }

    /** Turns the moments in copies of timers into the time that they have left, for another world's clock. */
    public void depart(Block timers, int rows) {
        for (int row = 0; row < rows; row++) {
            Cells.column(DUE, timers.columns)[row] -=
                    now(core.tables.home, Cells.column(IN_SECONDS, timers.columns)[row]);
        }
    }

    /** Undoes {@link #depart} by this world's clock. They count as its youngest timers. */
    public void arrive(Block timers, int rows) {
        for (int row = 0; row < rows; row++) {
            Cells.column(DUE, timers.columns)[row] +=
                    now(core.tables.home, Cells.column(IN_SECONDS, timers.columns)[row]);
            Cells.column(SERIAL, timers.columns)[row] = core.clock.timersStarted++;
        }
    }
}
