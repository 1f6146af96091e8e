package dev.throng.world.timer;

import dev.throng.collections.Handles;
import dev.throng.collections.LongList;
import dev.throng.world.ComponentType;
import dev.throng.world.Field;
import dev.throng.world.Time;
import dev.throng.world.Values;
import dev.throng.world.column.Block;
import dev.throng.world.column.Cells;
import dev.throng.world.column.ColumnArrays;
import dev.throng.world.column.KeySort;
import dev.throng.world.component.TypeStore;
import dev.throng.world.entity.EntityDirectory;
import dev.throng.world.entity.Mutators;
import dev.throng.world.entity.PrefabRows;
import dev.throng.world.entity.RealmControl;
import dev.throng.world.schema.Layouts;
import dev.throng.world.table.Place;
import dev.throng.world.table.Realm;
import dev.throng.world.table.Table;
import dev.throng.world.time.Clock;
import dev.throng.world.time.Fractions;
import java.math.BigDecimal;
import java.util.List;

/**
 * Timers are entities with a built-in component, and carry their events as components too. So they are cancelled,
 * hashed and kept in snapshots like anything else. Finding the ones that are due sweeps one column.
 */
public final class Timers implements RealmControl.ClockListener {
    /** The shortest period in seconds. */
    private static final double SHORTEST_PERIOD = 1e-4;

    private static final Field<double[]> DUE = Field.ofDouble("due");
    private static final Field<double[]> PERIOD = Field.ofDouble("period");
    private static final Field<boolean[]> IN_SECONDS = Field.ofBoolean("inSeconds");
    private static final Field<long[]> SERIAL = Field.ofLong("serial");
    public static final ComponentType<?> TYPE = ComponentType.builder(Layouts.BUILT_IN + "Timer")
            .fields(DUE, PERIOD, IN_SECONDS, SERIAL)
            .build();

    public static final PrefabRows PREFAB = PrefabRows.EMPTY.with(TYPE);

    /** The clock can fall short of a timer by a rounding error, which should not cost a whole tick. */
    private static final double SLACK_IN_STEPS = 1e-3;

    /** A timer that is due within this many rounding errors of the clock is due exactly now. */
    private static final int ULPS_THAT_COINCIDE = 1 << 10;

    private static final int MOST_FIRINGS = 1 << 20;

    private final EntityDirectory directory;
    private final Clock clock;
    private final Mutators mutators;
    private final KeySort byAge = new KeySort();
    private final KeySort byMoment = new KeySort();
    private final LongList firings = new LongList();

    public Timers(EntityDirectory directory, Clock clock, Mutators mutators) {
        this.directory = directory;
        this.clock = clock;
        this.mutators = mutators;
    }

    public static void checkDelay(double delay, boolean inSeconds, boolean repeats) {
        double least = !inSeconds ? 1 : repeats ? SHORTEST_PERIOD : 0;
        if (!(delay >= least) || Double.isInfinite(delay)) {
            throw new IllegalArgumentException("A timer cannot wait " + plain(delay)
                    + (inSeconds ? " seconds" : " ticks") + ". It must be finite, and at least " + plain(least) + ".");
        }
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }

    /** Fills in a timer that is yet to {@link #start}, and so holds its delay in place of a moment. */
    public static Values describe(Values timer, double given, boolean inSeconds, boolean repeats) {
        double delay = (float) given == given ? Fractions.meantBy((float) given) : given;
        return timer.setDouble(DUE, delay)
                .setDouble(PERIOD, repeats ? delay : 0)
                .setLong(IN_SECONDS, inSeconds ? 1 : 0);
    }

    public void start(long timer) {
        long place = directory.placeOf(timer);
        Object[] columns = columnsToWrite(place);
        int row = Place.row(place);
        Cells.column(DUE, columns)[row] +=
                now(directory.tables.at(place).realm, Cells.column(IN_SECONDS, columns)[row]);
        Cells.column(SERIAL, columns)[row] = clock.timersStarted++;
    }

    /** A sleeping realm's clock stands still. */
    private double now(Realm realm, boolean inSeconds) {
        if (realm.asleep) {
            return inSeconds ? realm.sleptAtSeconds : (double) realm.sleptAtTick;
        }
        return inSeconds ? clock.seconds : (double) clock.tick;
    }

    public boolean isTimer(long entity) {
        return directory.has(entity, directory.stores.find(TYPE));
    }

    public static String notATimer(String entity, Object use) {
        return "Entity " + entity + " is not a timer, so it cannot " + use + ". Make one with afterTicks or its kin.";
    }

    /** Returns the clock as seen by a system that visits an entity once in this many ticks. */
    public Time view(long ticksPerVisit) {
        return new TimeView(clock, this, ticksPerVisit);
    }

    /** Timers change only between systems, so any worker may ask. */
    double left(long timer, boolean inSeconds) {
        long place = directory.handles.payload(timer);
        if (timer < 0 || place == Place.RESERVED) {
            return Double.POSITIVE_INFINITY;
        } else if (!directory.isAlive(timer)) {
            return 0;
        }
        TypeStore store = directory.stores.find(TYPE);
        if (store == null || !directory.has(timer, store)) {
            throw new IllegalArgumentException(notATimer(Handles.toString(timer), "have time left"));
        }
        Object[] columns = store.values.at(Place.table(place)).columns;
        boolean countsSeconds = Cells.column(IN_SECONDS, columns)[Place.row(place)];
        double left =
                Cells.column(DUE, columns)[Place.row(place)] - now(directory.tables.at(place).realm, countsSeconds);
        double step = Fractions.meantBy(clock.step);
        if (inSeconds) {
            return Math.max(0, countsSeconds ? left : step > 0 ? left * step : Double.POSITIVE_INFINITY);
        }
        return left <= 0 ? 1 : Math.max(1, Math.ceil(countsSeconds ? left / step - SLACK_IN_STEPS : left));
    }

    private Object[] columnsToWrite(long place) {
        TypeStore store = directory.stores.of(TYPE);
        store.touch(directory.tables.at(place), Place.row(place));
        return store.values.at(Place.table(place)).columns;
    }

    /** Sends the events of the timers that are due: by the moment at which they fell due, and then oldest first. */
    public void fire() {
        TypeStore store = directory.stores.find(TYPE);
        if (store == null) {
            return;
        }
        findDue(store);
        listFirings();
        for (int i = 0; i < byMoment.size(); i++) {
            send(firings.get(byMoment.id(i)));
        }
        for (int i = 0; i < firings.size(); i++) {
            long place = directory.handles.payload(firings.get(i));
            if (place >= 0 && Cells.column(PERIOD, columnsToWrite(place))[Place.row(place)] == 0) {
                mutators.destroyer.destroy(firings.get(i));
            }
        }
    }

    private double horizon(boolean inSeconds) {
        return inSeconds ? clock.seconds + SLACK_IN_STEPS * clock.step : (double) clock.tick;
    }

    private void findDue(TypeStore store) {
        byAge.clear();
        double seconds = horizon(true);
        double ticks = horizon(false);
        List<Table> tables = directory.tables.ordered();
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
            long timer = directory.handles.handleAt(byAge.id(i));
            long place = directory.placeOf(timer);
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
                byMoment.add(ColumnArrays.sortKey(inSeconds ? due[row] : clock.seconds), firings.size());
                firings.add(timer);
                due[row] = next(due[row], period, inSeconds);
            } while (period > 0 && due[row] <= horizon(inSeconds));
        }
        byMoment.sort();
    }

    /** Counting on from the clock whenever the two coincide keeps the errors of adding periods from piling up. */
    private double next(double due, double period, boolean inSeconds) {
        double now = clock.seconds;
        boolean coincides =
                inSeconds && Math.abs(due - now) <= Math.min(period / 4, ULPS_THAT_COINCIDE * Math.ulp(now));
        return Math.max((coincides ? now : due) + period, Math.nextUp(due));
    }

    private void send(long timer) {
        int realm = directory.tables.at(directory.placeOf(timer)).realm.id;
        List<TypeStore> stores = directory.stores.all();
        for (int i = 0; i < stores.size(); i++) {
            TypeStore store = stores.get(i);
            int row = store.type.role() == ComponentType.Role.EVENT ? store.keyed.row(Handles.index(timer)) : -1;
            if (row >= 0) {
                mutators.send(store, store.values.at(0), row, realm);
            }
        }
    }

    /** Keeps the time left on a timer, if the entity is one, as it passes to another realm's clock. */
    @Override
    public void moving(long place, Realm target) {
        TypeStore store = directory.stores.find(TYPE);
        Table table = directory.tables.at(place);
        if (store != null && store.canBeIn(table) && (table.realm.asleep || target.asleep)) {
            Object[] columns = columnsToWrite(place);
            boolean inSeconds = Cells.column(IN_SECONDS, columns)[Place.row(place)];
            Cells.column(DUE, columns)[Place.row(place)] += now(target, inSeconds) - now(table.realm, inSeconds);
        }
    }

    /** Puts back the timers of a realm that is about to wake, by as long as it slept. */
    @Override
    public void waking(Realm realm) {
        TypeStore store = directory.stores.find(TYPE);
        for (Table table : realm.tables()) {
            for (int row = 0; store != null && store.canBeIn(table) && row < table.size(); row++) {
                Object[] columns = columnsToWrite(Place.of(table, row));
                boolean inSeconds = Cells.column(IN_SECONDS, columns)[row];
                double awake = inSeconds ? clock.seconds : (double) clock.tick;
                Cells.column(DUE, columns)[row] += awake - now(realm, inSeconds);
            }
        }
    }

    /** Turns the moments in copies of timers into the time that they have left, for another world's clock. */
    public void depart(Block timers, int rows) {
        for (int row = 0; row < rows; row++) {
            Cells.column(DUE, timers.columns)[row] -=
                    now(directory.tables.home, Cells.column(IN_SECONDS, timers.columns)[row]);
        }
    }

    /** Undoes {@link #depart} by this world's clock. They count as its youngest timers. */
    public void arrive(Block timers, int rows) {
        for (int row = 0; row < rows; row++) {
            Cells.column(DUE, timers.columns)[row] +=
                    now(directory.tables.home, Cells.column(IN_SECONDS, timers.columns)[row]);
            Cells.column(SERIAL, timers.columns)[row] = clock.timersStarted++;
        }
    }
}
