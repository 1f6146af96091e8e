package dev.throng.spatial.search;

import dev.throng.spatial.Diagnostics.QueryRecord;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.embed.Answerer;
import dev.throng.spatial.embed.Inquiry;
import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.engine.Monitor;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Keys;
import dev.throng.spatial.kernel.Scan;
import dev.throng.spatial.layout.CellReader;
import dev.throng.spatial.shape.Area;
import dev.throng.spatial.shape.Body;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.shape.Ray;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One query: what is asked, the scratch for answering it, and the answer. It belongs to the caller's buffer, so a query
 * writes nothing that threads share. It travels through any views to the index, which calls {@link #run}.
 */
public final class Probe implements Inquiry, AutoCloseable {
    private static final ThreadLocal<Probe> SPARE = ThreadLocal.withInitial(Probe::new);

    public final Area area = new Area();
    public final Found found = new Found();

    private final Sieve sieve = new Sieve();
    private final Candidates candidates = new Candidates();
    private final Ranking ranking = new Ranking();
    private final RangeSearch range = new RangeSearch(area, sieve, found, candidates);
    private final NearestSearch nearest = new NearestSearch(sieve, candidates, ranking);
    private final CastSearch cast = new CastSearch(sieve, candidates, ranking);
    private final Contacts contacts = new Contacts();
    private final Body body = new Body();
    private @Nullable PairSearch pairs;

    private Kind kind = Kind.COLLECT;
    /** The k of a search, the count that is enough, or an id. */
    private int wanted;

    private int counted;

    private @Nullable Engine first;
    private @Nullable Engine second;
    /** The {@link Items#writes} of each at the time of the query. */
    private long writesOfFirst, writesOfSecond;
    /** The probe that holds the other side of a search for pairs, or that a predicate's own query borrows. */
    private @Nullable Probe next;

    private boolean borrowed;
    private boolean running;

    /** Lends a probe to a query that has no buffer, until it is closed. */
    public static Probe borrow(@Nullable Sieve sieve) {
        Probe probe = SPARE.get();
        while (probe.borrowed) {
            probe = probe.next();
        }
        probe.borrowed = true;
        return probe.begin(sieve);
    }

    public static Engine engineOf(SpatialIndex index) {
        try (Probe probe = borrow(null)) {
            probe.ask(index, Kind.RESOLVE);
            return Objects.requireNonNull(probe.first);
        }
    }

    @Override
    public void close() {
        borrowed = false;
        first = null;
        second = null;
        sieve.reset();
    }

    public Probe begin(@Nullable Sieve filter) {
        clear();
        sieve.set(filter);
        return this;
    }

    public void clear() {
        if (running) {
            throw new IllegalStateException(
                    "A filter ran a query into the buffer that is being filled, or cleared it. Give it another.");
        }
        found.size = 0;
    }

    @Override
    public void narrow(LongPredicate test) {
        sieve.add(test);
    }

    public Ray ray() {
        return cast.ray;
    }

    public FoundPairs pairs() {
        return pairSearch().found;
    }

    public int collect(Answerer view) {
        return ask(view, Kind.COLLECT);
    }

    public int count(Answerer view) {
        return count(view, Integer.MAX_VALUE);
    }

    public boolean any(Answerer view) {
        return count(view, 1) > 0;
    }

    public int nearest(Answerer view, int k) {
        if (k < 0) {
            throw Checks.bad("number of nearest items", k, "0 or more");
        }
        wanted = k;
        return ask(view, Kind.NEAREST);
    }

    public int cast(Answerer view, int dimensions, int most) {
        area.dimensions = dimensions;
        wanted = most;
        return ask(view, Kind.CAST);
    }

    public boolean isBlocked(Answerer view, int dimensions) {
        area.dimensions = dimensions;
        wanted = 1;
        return ask(view, Kind.SIGHT) > 0;
    }

    public boolean item(Answerer view, int id) {
        area.ball(3, 0, 0, 0, 0);
        wanted = id;
        return ask(view, Kind.ITEM) > 0;
    }

    public int pairsWithin(Answerer view, double distance, int part, int parts) {
        if (part < 0 || part >= parts) {
            throw Checks.bad("part", part + " of " + parts, "a number from 0 to one less than the number of parts");
        }
        PairSearch search = beginPairs(distance);
        search.part = part;
        search.parts = parts;
        ask(view, Kind.PAIRS);
        return search.found.size;
    }

    public int pairsWith(Answerer view, Answerer other, @Nullable Sieve otherSieve, double distance) {
        PairSearch search = beginPairs(distance);
        Probe target = next().begin(otherSieve);
        target.first = null;
        target.ask(other, Kind.RESOLVE);
        ask(view, Kind.PAIRS_WITH);
        return search.found.size;
    }

    /** Answers from one index, or from two as one. */
    public void run(Engine one, @Nullable Engine two, boolean pairsWithinTwo) {
        // Storing a reference costs a barrier, and these seldom change.
        if (first != one || second != two) {
            first = one;
            second = two;
        }
        writesOfFirst = one.items.writes;
        writesOfSecond = two == null ? 0 : two.items.writes;
        if (kind == Kind.RESOLVE) {
            return;
        }
        if (area.dimensions < one.items.dimensions) {
            throw new IllegalArgumentException("This index is 3D, and the query is 2D. Use the form that takes z.");
        }
        one.update();
        found.form = one.items.keys.form;
        if (two != null) {
            two.update();
            found.form = Math.max(found.form, two.items.keys.form);
        }
        candidates.tested = 0;
        Monitor monitor = two == null || one.monitor.watching ? one.monitor : two.monitor;
        boolean watched = monitor.watching;
        long start = watched ? System.nanoTime() : 0;
        boolean callsOut = sieve.callsOut();
        long before = callsOut ? state() : 0;
        running = true;
        try {
            if (kind == Kind.COLLECT) {
                collect(one);
                collect(two);
            } else {
                search(one, two, pairsWithinTwo);
            }
        } finally {
            running = false;
        }
        if (callsOut && state() != before) {
            throw changedByFilter();
        }
        if (watched) {
            report(monitor, System.nanoTime() - start);
        }
    }

    /** Collects the items of one cell of a grid. */
    public int cell(Engine engine, CellReader reader, int level, int x, int y, int z) {
        kind = Kind.COLLECT;
        first = engine;
        second = null;
        writesOfFirst = engine.items.writes;
        found.form = engine.items.keys.form;
        area.ball(
                3,
                reader.origin(0) + (x + 0.5) * reader.cellSize(level, 0),
                reader.origin(1) + (y + 0.5) * reader.cellSize(level, 1),
                reader.origin(2) + (z + 0.5) * reader.cellSize(level, 2),
                0);
        Scan scan = candidates.scan;
        scan.length = 0;
        reader.findCell(level, x, y, z, scan);
        for (int run = 0; run < scan.length; run += 2) {
            for (int slot = scan.runs[run]; slot < scan.runs[run + 1]; slot++) {
                found.add(engine, slot);
            }
        }
        return found.size;
    }

    public double centre(int id, int axis) {
        Items items = holder(id);
        return items.centre(items.find(id), axis);
    }

    public double halfSize(int id, int axis) {
        Items items = holder(id);
        return items.half(items.find(id), axis);
    }

    public long layers(int id) {
        Items items = holder(id);
        return items.layers.get(items.find(id));
    }

    public double distance(int i) {
        if (kind == Kind.NEAREST || kind == Kind.CAST) {
            return ranking.distances[i];
        }
        Items items = holder(found.ids[i]);
        Body from = area.cover;
        return items.load(items.find(found.ids[i]), sieve.centres, body)
                .distance(from.centre(0), from.centre(1), from.centre(2));
    }

    /** Returns one of the three coordinates of a hit's point, or of the three of its normal. */
    public double contact(int i, int component) {
        if (kind != Kind.CAST) {
            throw new IllegalStateException(
                    "Only a ray or a sweep gives points and normals. Read x(i) and y(i) instead.");
        }
        return contacts.get(cast.ray, Objects.checkIndex(i, found.size), component);
    }

    /** Refuses an id that the last query found in an index, on either side, if it may now stand for something else. */
    public void checkHit(Engine engine, int id) {
        if (engine == first || engine == second) {
            engine.hitCheck.check(id, engine == first ? writesOfFirst : writesOfSecond);
        } else if (next != null) {
            next.checkHit(engine, id);
        }
    }

    private long state() {
        return (first == null ? 0 : first.state()) + (second == null ? 0 : second.state());
    }

    private static IllegalStateException changedByFilter() {
        return new IllegalStateException("A filter changed the index that was being searched, so the result is void. "
                + "Make the changes in a loop over the hits.");
    }

    private int ask(Answerer view, Kind asked) {
        if (kind != asked) {
            kind = asked;
        }
        view.answer(this);
        return found.size;
    }

    private void report(Monitor monitor, long nanos) {
        boolean paired = kind == Kind.PAIRS || kind == Kind.PAIRS_WITH;
        boolean ray = kind == Kind.CAST || kind == Kind.SIGHT;
        int hits = paired ? pairs().size : kind == Kind.COUNT ? Math.min(counted, wanted) : found.size;
        if (monitor.count(candidates.tested, hits, nanos)) {
            QueryRecord.Shape shape = paired ? QueryRecord.Shape.PAIRS : ray ? QueryRecord.Shape.RAY : area.shape();
            List<Double> values = paired ? List.of(pairSearch().distance) : ray ? ray().values() : area.values();
            monitor.keep(new QueryRecord(kind.recorded(wanted), shape, values, hits, candidates.tested, nanos));
        }
    }

    private int count(Answerer view, int enough) {
        wanted = enough;
        counted = 0;
        ask(view, Kind.COUNT);
        return counted;
    }

    private PairSearch beginPairs(double distance) {
        Checks.distance("distance", distance);
        area.dimensions = 3;
        PairSearch search = pairSearch();
        search.distance = distance;
        search.found.size = 0;
        return search;
    }

    private void collect(@Nullable Engine engine) {
        if (engine != null && !sieve.excludes(engine.items)) {
            range.collect(engine);
        }
    }

    private void search(Engine one, @Nullable Engine two, boolean pairsWithinTwo) {
        if (kind == Kind.PAIRS) {
            pairs().keyed = found.form != Keys.IDS;
            pairSearch().among(one, two, pairsWithinTwo);
        } else if (kind == Kind.PAIRS_WITH) {
            Probe target = next();
            pairs().keyed = true;
            pairAcross(one, target.first);
            pairAcross(one, target.second);
            pairAcross(two, target.first);
            pairAcross(two, target.second);
        } else {
            ranking.reset(wanted, kind == Kind.NEAREST ? area.cover.radius : cast.ray.length);
            search(one, false);
            if (two != null) {
                search(two, true);
            }
            reportRanked(one, two == null ? one : two);
        }
    }

    private void search(Engine engine, boolean isSecond) {
        if (sieve.excludes(engine.items)) {
            return;
        }
        if (kind == Kind.ITEM) {
            int row = engine.items.find(wanted);
            if (row >= 0 && sieve.passes(engine.items, row)) {
                found.addRow(engine.items, row);
            }
        } else if (kind == Kind.COUNT) {
            counted += counted < wanted ? range.count(engine, wanted - counted) : 0;
        } else if (kind != Kind.NEAREST) {
            cast.search(engine, isSecond, kind == Kind.SIGHT);
        } else if (wanted > 0) {
            nearest.search(engine, isSecond, area.cover.minX, area.cover.minY, area.cover.minZ, wanted);
        }
    }

    private void reportRanked(Engine one, Engine two) {
        ranking.sort();
        if (kind == Kind.CAST) {
            contacts.begin(ranking.size);
        }
        for (int i = 0; i < ranking.size; i++) {
            Engine engine = ranking.isFromSecond(i) ? two : one;
            found.add(engine, ranking.slot(i));
            if (kind == Kind.CAST) {
                contacts.strike(i, engine.packed.load(ranking.slot(i), sieve.centres, body));
            }
        }
    }

    private void pairAcross(@Nullable Engine engine, @Nullable Engine target) {
        if (engine != null && target != null && next().first != null) {
            target.update();
            long before = engine.state() + target.state();
            pairSearch().across(engine, 0, engine.packed.slotCount, target, next().sieve, false);
            if (engine.state() + target.state() != before) {
                throw changedByFilter();
            }
        }
    }

    private Items holder(int id) {
        if (first != null && first.items.find(id) >= 0) {
            first.hitCheck.check(id, writesOfFirst);
            return first.items;
        }
        if (second != null && second.items.find(id) >= 0) {
            second.hitCheck.check(id, writesOfSecond);
            return second.items;
        }
        throw new IllegalStateException("Item " + id + " was removed after the query. Read a hit before removing it.");
    }

    private PairSearch pairSearch() {
        if (pairs == null) {
            pairs = new PairSearch(sieve, candidates);
        }
        return pairs;
    }

    private Probe next() {
        if (next == null) {
            next = new Probe();
        }
        return next;
    }
}
