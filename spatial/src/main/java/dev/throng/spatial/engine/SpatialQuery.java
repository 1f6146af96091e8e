package dev.throng.spatial.engine;

import dev.throng.spatial.Diagnostics.QueryRecord;
import dev.throng.spatial.Diagnostics.QueryRecord.Kind;
import dev.throng.spatial.Diagnostics.QueryRecord.Shape;
import dev.throng.spatial.PendingQuery;
import dev.throng.spatial.SpatialView;
import dev.throng.spatial.Wrapping;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.search.Candidates;
import dev.throng.spatial.search.FilterConditions;
import dev.throng.spatial.search.RangeSearch;
import dev.throng.spatial.search.RankedSearch;
import dev.throng.spatial.search.WrappedRangeSearch;
import dev.throng.spatial.shape.Checks;
import dev.throng.spatial.shape.QueryShape;
import dev.throng.spatial.shape.Ray;
import dev.throng.spatial.shape.RoundedBox;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes one query to its index and picks the search that answers it. A caller begins it, gives it a shape or a ray, and
 * asks a view. The view passes it on to the index, which calls {@link #run}. It belongs to the caller's buffer with all
 * its scratch, so a query writes nothing that threads share.
 */
public final class SpatialQuery implements PendingQuery, AutoCloseable {
    private static final ThreadLocal<SpatialQuery> SPARE = ThreadLocal.withInitial(SpatialQuery::new);

    public final HitResults found = new HitResults();
    final QueryShape shape = new QueryShape();
    final FilterConditions conditions = new FilterConditions();
    final Candidates candidates = new Candidates();

    /** What is asked, or null if the query only notes which indexes a view stands for. */
    @Nullable
    Kind kind;

    private final RangeSearch range = new RangeSearch(shape, conditions, found, candidates);
    private final RankedSearch ranked = new RankedSearch(conditions, found, candidates);
    private final RoundedBox item = new RoundedBox();
    private final @Nullable PairQuery pairs;
    private @Nullable WrappedQuery wrapped;

    /** The k of a search, the count that is enough, or an id. */
    private int wanted;

    private int counted;
    private boolean running, borrowed;

    /** What is lent while this one is, as when a filter runs a query of its own. */
    private @Nullable SpatialQuery nextSpare;

    public SpatialQuery() {
        this(null);
    }

    SpatialQuery(@Nullable PairQuery pairs) {
        this.pairs = pairs;
    }

    /** Lends one to a caller who has no buffer, until it is closed. */
    public static SpatialQuery borrow() {
        SpatialQuery query = SPARE.get();
        while (query.borrowed) {
            if (query.nextSpare == null) {
                query.nextSpare = new SpatialQuery();
            }
            query = query.nextSpare;
        }
        query.borrowed = true;
        return query;
    }

    @Override
    public void close() {
        borrowed = false;
        found.first = found.second = null;
        conditions.reset();
    }

    public SpatialQuery begin() {
        clear();
        conditions.reset();
        return this;
    }

    public SpatialQuery begin(
            long mask, @Nullable LongPredicate test, boolean centres, boolean excepts, long one, long other) {
        clear();
        conditions.set(mask, test, centres, excepts, one, other);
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

    public SpatialQuery box(int dimensions, double x0, double y0, double z0, double x1, double y1, double z1) {
        shape.box(dimensions, x0, y0, z0, x1, y1, z1);
        return this;
    }

    public SpatialQuery ball(int dimensions, double x, double y, double z, double radius) {
        shape.ball(dimensions, x, y, z, radius);
        return this;
    }

    public SpatialQuery region(RegionShape region) {
        shape.set(region);
        return this;
    }

    public SpatialQuery ray(double x, double y, double z, double dirX, double dirY, double dirZ, double length) {
        ranked.ray.aim(x, y, z, dirX, dirY, dirZ, length);
        return this;
    }

    public SpatialQuery line(double x, double y, double z, double toX, double toY, double toZ) {
        ranked.ray.between(x, y, z, toX, toY, toZ);
        return this;
    }

    /** Makes the ray a sweep of a box or a ball. */
    public SpatialQuery carry(double halfX, double halfY, double halfZ, double radius) {
        ranked.ray.carry(halfX, halfY, halfZ, radius);
        return this;
    }

    public int collect(SpatialView view) {
        return ask(view, Kind.FIND, 0);
    }

    public int count(SpatialView view) {
        ask(view, Kind.COUNT, Integer.MAX_VALUE);
        return counted;
    }

    public boolean any(SpatialView view) {
        ask(view, Kind.ANY, 1);
        return counted > 0;
    }

    public int nearest(SpatialView view, int k) {
        if (k < 0) {
            throw Checks.bad("number of nearest items", k, "0 or more");
        }
        return ask(view, Kind.NEAREST, k);
    }

    public int cast(SpatialView view, int dimensions, int most) {
        shape.dimensions = dimensions;
        return ask(view, Kind.CAST, most);
    }

    public boolean isClear(SpatialView view, int dimensions) {
        shape.dimensions = dimensions;
        return ask(view, Kind.SIGHT, 1) == 0;
    }

    public boolean item(SpatialView view, int id) {
        return ball(3, 0, 0, 0, 0).ask(view, Kind.ITEM, id) > 0;
    }

    void resolve(SpatialView view) {
        found.first = found.second = null;
        ask(view, null, 0);
    }

    int ask(SpatialView view, @Nullable Kind asked, int wanted) {
        this.wanted = wanted;
        if (kind != asked) {
            kind = asked;
        }
        view.answer(this);
        return found.size;
    }

    /** Answers from one index, or from two as one. */
    public void run(IndexCore one, @Nullable IndexCore two, boolean pairsWithinTwo) {
        found.setIndexes(one, two);
        if (kind == null) {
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
        long before = callsOut ? state(one, two) : 0;
        running = true;
        try {
            if (one.wraps && meetsEdges(one, two)) {
                searchWrapped(one, two);
            } else if (kind == Kind.FIND) {
                collect(one);
                collect(two);
            } else {
                search(one, two, pairsWithinTwo);
            }
        } finally {
            running = false;
        }
        if (callsOut && state(one, two) != before) {
            throw changedByFilter();
        }
        if (watched) {
            report(monitor, System.nanoTime() - start);
        }
    }

    /** Says whether the plain searches will not do for a wrapping index. Those for pairs see to the edges themselves. */
    private boolean meetsEdges(IndexCore one, @Nullable IndexCore two) {
        return isRange()
                ? !WrappedRangeSearch.isClearOfEdges(one.wrapping, shape.cover, one, two)
                : kind != Kind.ITEM && kind != Kind.PAIRS;
    }

    private boolean isRange() {
        return kind == Kind.FIND || kind == Kind.COUNT || kind == Kind.ANY;
    }

    private void searchWrapped(IndexCore one, @Nullable IndexCore two) {
        if (kind == Kind.FIND) {
            wrapped().range.collect(one.wrapping, one, two);
        } else if (isRange()) {
            counted = wrapped().range.count(one.wrapping, one, two, wanted);
        } else {
            wrapped().rank(one, two, ranked.ray, wanted);
        }
    }

    private WrappedQuery wrapped() {
        if (wrapped == null) {
            wrapped = new WrappedQuery(this);
        }
        return wrapped;
    }

    /** Returns the wrapping of the indexes that a view stands for. */
    public Wrapping wrappingOf(SpatialView view) {
        resolve(view);
        return wrapping();
    }

    private Wrapping wrapping() {
        return found.first == null ? Wrapping.NONE : found.first.wrapping;
    }

    private boolean wraps() {
        return found.first != null && found.first.wraps;
    }

    /** Returns the shortest step along an axis from the query's centre, apex or start to a coordinate. */
    public double offset(int axis, double to) {
        Ray ray = ranked.ray;
        double from = kind != Kind.CAST ? shape.cover.centre(axis) : axis == 0 ? ray.x : axis == 1 ? ray.y : ray.z;
        return wrapping().offset(axis, from, to);
    }

    public double distance(int i) {
        if (kind == Kind.NEAREST || kind == Kind.CAST) {
            return wraps() ? wrapped().ranked.distance(i) : ranked.distance(i);
        }
        Items items = found.holder(i);
        RoundedBox from = shape.cover;
        return items.load(found.row, conditions.centres, item)
                .distance(wrapping(), from.centre(0), from.centre(1), from.centre(2));
    }

    /** Returns one of the three coordinates of a hit's point, or of the three of its normal. */
    public double contact(int i, int component) {
        if (kind != Kind.CAST) {
            throw new IllegalStateException(
                    "Only a ray or a sweep gives points and normals. Read x(i) and y(i) instead.");
        }
        Objects.checkIndex(i, found.size);
        return wraps() ? wrapped().ranked.contact(i, component) : ranked.contact(i, component);
    }

    static long state(IndexCore one, @Nullable IndexCore two) {
        return one.state() + (two == null ? 0 : two.state());
    }

    static IllegalStateException changedByFilter() {
        return new IllegalStateException("A filter changed the index that was being searched, so the result is void. "
                + "Make the changes in a loop over the hits.");
    }

    private void collect(@Nullable IndexCore index) {
        if (index != null && !conditions.excludes(index.items)) {
            range.collect(index);
        }
    }

    private void search(IndexCore one, @Nullable IndexCore two, boolean pairsWithinTwo) {
        if (pairs != null) {
            pairs.search(one, two, pairsWithinTwo);
        } else if (kind == Kind.NEAREST) {
            ranked.nearest(one, two, shape.cover, wanted);
        } else if (kind == Kind.CAST || kind == Kind.SIGHT) {
            ranked.cast(one, two, wanted, kind == Kind.SIGHT);
        } else if (kind == Kind.ITEM) {
            findItem(one);
            findItem(two);
        } else {
            counted = 0;
            countIn(one);
            countIn(two);
        }
    }

    private void findItem(@Nullable IndexCore index) {
        int row = index == null ? -1 : index.items.find(wanted);
        if (index != null && row >= 0 && conditions.passes(index.items, row)) {
            found.addRow(index.items, row);
        }
    }

    private void countIn(@Nullable IndexCore index) {
        if (index != null && counted < wanted && !conditions.excludes(index.items)) {
            counted += range.count(index, wanted - counted);
        }
    }

    private void report(Monitor monitor, long nanos) {
        boolean counts = kind == Kind.COUNT || kind == Kind.ANY;
        int hits = pairs != null ? pairs.size : counts ? Math.min(counted, wanted) : found.size;
        if (monitor.count(candidates.tested, hits, nanos) && kind != null) {
            boolean ray = kind == Kind.CAST || kind == Kind.SIGHT;
            Shape name = pairs != null ? Shape.PAIRS : ray ? Shape.RAY : shape.shape();
            List<Double> values =
                    pairs != null ? List.of(pairs.search.distance) : ray ? ranked.ray.values() : shape.values();
            monitor.keep(new QueryRecord(kind, name, values, hits, candidates.tested, nanos));
        }
    }
}
