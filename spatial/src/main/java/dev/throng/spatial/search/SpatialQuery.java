package dev.throng.spatial.search;

import dev.throng.spatial.Diagnostics.QueryRecord;
import dev.throng.spatial.PendingQuery;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.engine.Monitor;
import dev.throng.spatial.item.ItemKeys;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.RangeScan;
import dev.throng.spatial.layout.CellReader;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.shape.QueryShape;
import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One query: what is asked, the scratch for answering it, and the answer. It belongs to the caller's buffer, so a query
 * writes nothing that threads share. It travels through any views to the index, which calls {@link #run}.
 */
public final class SpatialQuery implements PendingQuery, AutoCloseable {
    private static final ThreadLocal<SpatialQuery> SPARE = ThreadLocal.withInitial(SpatialQuery::new);

    public final QueryShape shape = new QueryShape();
    public final FoundHits found = new FoundHits();

    private final FilterConditions conditions = new FilterConditions();
    private final Candidates candidates = new Candidates();
    private final Ranking ranking = new Ranking();
    private final RangeSearch range = new RangeSearch(shape, conditions, found, candidates);
    private final NearestSearch nearest = new NearestSearch(conditions, candidates, ranking);
    private final CastSearch cast = new CastSearch(conditions, candidates, ranking);
    private final Contacts contacts = new Contacts();
    private final RoundedBox item = new RoundedBox();
    private @Nullable PairSearch pairs;

    private QueryType kind = QueryType.COLLECT;
    /** The k of a search, the count that is enough, or an id. */
    private int wanted;

    private int counted;

    private @Nullable IndexCore first;
    private @Nullable IndexCore second;
    /** The {@link Items#writes} of each at the time of the query. */
    private long writesOfFirst, writesOfSecond;
    /** The query that holds the other side of a search for pairs, or that a predicate's own query borrows. */
    private @Nullable SpatialQuery next;

    private boolean borrowed;
    private boolean running;

    /** Lends a query to a query that has no buffer, until it is closed. */
    public static SpatialQuery borrow(@Nullable FilterConditions conditions) {
        SpatialQuery query = SPARE.get();
        while (query.borrowed) {
            query = query.next();
        }
        query.borrowed = true;
        return query.begin(conditions);
    }

    public static IndexCore engineOf(SpatialIndex index) {
        try (SpatialQuery query = borrow(null)) {
            query.ask(index, QueryType.RESOLVE);
            return Objects.requireNonNull(query.first);
        }
    }

    @Override
    public void close() {
        borrowed = false;
        first = null;
        second = null;
        conditions.reset();
    }

    public SpatialQuery begin(@Nullable FilterConditions filter) {
        clear();
        conditions.set(filter);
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
        conditions.add(test);
    }

    public Ray ray() {
        return cast.ray;
    }

    public FoundPairs pairs() {
        return pairSearch().found;
    }

    public int collect(SpatialView view) {
        return ask(view, QueryType.COLLECT);
    }

    public int count(SpatialView view) {
        return count(view, Integer.MAX_VALUE);
    }

    public boolean any(SpatialView view) {
        return count(view, 1) > 0;
    }

    public int nearest(SpatialView view, int k) {
        if (k < 0) {
            throw Checks.bad("number of nearest items", k, "0 or more");
        }
        wanted = k;
        return ask(view, QueryType.NEAREST);
    }

    public int cast(SpatialView view, int dimensions, int most) {
        shape.dimensions = dimensions;
        wanted = most;
        return ask(view, QueryType.CAST);
    }

    public boolean isBlocked(SpatialView view, int dimensions) {
        shape.dimensions = dimensions;
        wanted = 1;
        return ask(view, QueryType.SIGHT) > 0;
    }

    public boolean item(SpatialView view, int id) {
        shape.ball(3, 0, 0, 0, 0);
        wanted = id;
        return ask(view, QueryType.ITEM) > 0;
    }

    public int pairsWithin(SpatialView view, double distance, int part, int parts) {
        if (part < 0 || part >= parts) {
            throw Checks.bad("part", part + " of " + parts, "a number from 0 to one less than the number of parts");
        }
        PairSearch search = beginPairs(distance);
        search.part = part;
        search.parts = parts;
        ask(view, QueryType.PAIRS);
        return search.found.size;
    }

    public int pairsWith(
            SpatialView view, SpatialView other, @Nullable FilterConditions otherConditions, double distance) {
        PairSearch search = beginPairs(distance);
        SpatialQuery target = next().begin(otherConditions);
        target.first = null;
        target.ask(other, QueryType.RESOLVE);
        ask(view, QueryType.PAIRS_WITH);
        return search.found.size;
    }

    /** Answers from one index, or from two as one. */
    public void run(IndexCore one, @Nullable IndexCore two, boolean pairsWithinTwo) {
        // Storing a reference costs a barrier, and these seldom change.
        if (first != one || second != two) {
            first = one;
            second = two;
        }
        writesOfFirst = one.items.writes;
        writesOfSecond = two == null ? 0 : two.items.writes;
        if (kind == QueryType.RESOLVE) {
            return;
        }
        if (shape.dimensions < one.items.dimensions) {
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
        boolean callsOut = conditions.callsOut();
        long before = callsOut ? state() : 0;
        running = true;
        try {
            if (kind == QueryType.COLLECT) {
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
    public int cell(IndexCore index, CellReader reader, int level, int x, int y, int z) {
        kind = QueryType.COLLECT;
        first = index;
        second = null;
        writesOfFirst = index.items.writes;
        found.form = index.items.keys.form;
        shape.ball(
                3,
                reader.origin(0) + (x + 0.5) * reader.cellSize(level, 0),
                reader.origin(1) + (y + 0.5) * reader.cellSize(level, 1),
                reader.origin(2) + (z + 0.5) * reader.cellSize(level, 2),
                0);
        RangeScan scan = candidates.scan;
        scan.length = 0;
        reader.findCell(level, x, y, z, scan);
        for (int run = 0; run < scan.length; run += 2) {
            for (int slot = scan.runs[run]; slot < scan.runs[run + 1]; slot++) {
                found.add(index, slot);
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
        if (kind == QueryType.NEAREST || kind == QueryType.CAST) {
            return ranking.distances[i];
        }
        Items items = holder(found.ids[i]);
        RoundedBox from = shape.cover;
        return items.load(items.find(found.ids[i]), conditions.centres, item)
                .distance(from.centre(0), from.centre(1), from.centre(2));
    }

    /** Returns one of the three coordinates of a hit's point, or of the three of its normal. */
    public double contact(int i, int component) {
        if (kind != QueryType.CAST) {
            throw new IllegalStateException(
                    "Only a ray or a sweep gives points and normals. Read x(i) and y(i) instead.");
        }
        return contacts.get(cast.ray, Objects.checkIndex(i, found.size), component);
    }

    /** Refuses an id that the last query found in an index, on either side, if it may now stand for something else. */
    public void checkHit(IndexCore index, int id) {
        if (index == first || index == second) {
            index.hitCheck.check(id, index == first ? writesOfFirst : writesOfSecond);
        } else if (next != null) {
            next.checkHit(index, id);
        }
    }

    private long state() {
        return (first == null ? 0 : first.state()) + (second == null ? 0 : second.state());
    }

    private static IllegalStateException changedByFilter() {
        return new IllegalStateException("A filter changed the index that was being searched, so the result is void. "
                + "Make the changes in a loop over the hits.");
    }

    private int ask(SpatialView view, QueryType asked) {
        if (kind != asked) {
            kind = asked;
        }
        view.answer(this);
        return found.size;
    }

    private void report(Monitor monitor, long nanos) {
        boolean paired = kind == QueryType.PAIRS || kind == QueryType.PAIRS_WITH;
        boolean ray = kind == QueryType.CAST || kind == QueryType.SIGHT;
        int hits = paired ? pairs().size : kind == QueryType.COUNT ? Math.min(counted, wanted) : found.size;
        if (monitor.count(candidates.tested, hits, nanos)) {
            QueryRecord.Shape form = paired ? QueryRecord.Shape.PAIRS : ray ? QueryRecord.Shape.RAY : shape.shape();
            List<Double> values = paired ? List.of(pairSearch().distance) : ray ? ray().values() : shape.values();
            monitor.keep(new QueryRecord(kind.recorded(wanted), form, values, hits, candidates.tested, nanos));
        }
    }

    private int count(SpatialView view, int enough) {
        wanted = enough;
        counted = 0;
        ask(view, QueryType.COUNT);
        return counted;
    }

    private PairSearch beginPairs(double distance) {
        Checks.distance("distance", distance);
        shape.dimensions = 3;
        PairSearch search = pairSearch();
        search.distance = distance;
        search.found.size = 0;
        return search;
    }

    private void collect(@Nullable IndexCore index) {
        if (index != null && !conditions.excludes(index.items)) {
            range.collect(index);
        }
    }

    private void search(IndexCore one, @Nullable IndexCore two, boolean pairsWithinTwo) {
        if (kind == QueryType.PAIRS) {
            pairs().keyed = found.form != ItemKeys.IDS;
            pairSearch().among(one, two, pairsWithinTwo);
        } else if (kind == QueryType.PAIRS_WITH) {
            SpatialQuery target = next();
            pairs().keyed = true;
            pairAcross(one, target.first);
            pairAcross(one, target.second);
            pairAcross(two, target.first);
            pairAcross(two, target.second);
        } else {
            ranking.reset(wanted, kind == QueryType.NEAREST ? shape.cover.radius : cast.ray.length);
            search(one, false);
            if (two != null) {
                search(two, true);
            }
            reportRanked(one, two == null ? one : two);
        }
    }

    private void search(IndexCore index, boolean isSecond) {
        if (conditions.excludes(index.items)) {
            return;
        }
        if (kind == QueryType.ITEM) {
            int row = index.items.find(wanted);
            if (row >= 0 && conditions.passes(index.items, row)) {
                found.addRow(index.items, row);
            }
        } else if (kind == QueryType.COUNT) {
            counted += counted < wanted ? range.count(index, wanted - counted) : 0;
        } else if (kind != QueryType.NEAREST) {
            cast.search(index, isSecond, kind == QueryType.SIGHT);
        } else if (wanted > 0) {
            nearest.search(index, isSecond, shape.cover.minX, shape.cover.minY, shape.cover.minZ, wanted);
        }
    }

    private void reportRanked(IndexCore one, IndexCore two) {
        ranking.sort();
        if (kind == QueryType.CAST) {
            contacts.begin(ranking.size);
        }
        for (int i = 0; i < ranking.size; i++) {
            IndexCore index = ranking.isFromSecond(i) ? two : one;
            found.add(index, ranking.slot(i));
            if (kind == QueryType.CAST) {
                contacts.strike(i, index.packed.load(ranking.slot(i), conditions.centres, item));
            }
        }
    }

    private void pairAcross(@Nullable IndexCore index, @Nullable IndexCore target) {
        if (index != null && target != null && next().first != null) {
            target.update();
            long before = index.state() + target.state();
            pairSearch().across(index, 0, index.packed.slotCount, target, next().conditions, false);
            if (index.state() + target.state() != before) {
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
            pairs = new PairSearch(conditions, candidates);
        }
        return pairs;
    }

    private SpatialQuery next() {
        if (next == null) {
            next = new SpatialQuery();
        }
        return next;
    }
}
