package dev.throng.spatial;

import dev.throng.spatial.engine.IndexCore;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SpatialIndex} over the caller's own objects, which it tells apart by identity.
 *
 * <pre>{@code
 * ObjectIndex<Ship> ships = new ObjectIndex<>(IndexSpec.circles());
 * ships.insertCircle(ship, ship.x, ship.y, 3);
 * ships.circle(x, y, 50, hits);
 * for (int i = 0; i < hits.size(); i++) ships.get(hits, i).alert();
 * }</pre>
 *
 * <p>The id of a removed object goes to the next one inserted. To ask a hit or a pair for an object that has been removed
 * throws, even then.
 *
 * @param <T> the type of the objects
 */
public final class ObjectIndex<T> implements SpatialView {
    private final SpatialIndex index;
    private final IndexCore core;
    private final IdentityHashMap<T, Integer> ids = new IdentityHashMap<>();
    private final List<@Nullable T> objects = new ArrayList<>();
    private final ArrayDeque<Integer> freeIds = new ArrayDeque<>();
    /** For each id, the index's count of writes once its object was in. */
    private long[] insertedAt = new long[0];

    /** Makes an empty index. */
    public ObjectIndex(IndexSpec spec) {
        index = new SpatialIndex(spec);
        core = IndexCore.of(index);
        core.hitCheck = (id, writesAtQuery) -> {
            if (id < insertedAt.length && insertedAt[id] > writesAtQuery) {
                throw new IllegalStateException("Object " + id
                        + " was removed after the query, and another has its id. " + "Read a hit before removing it.");
            }
        };
    }

    /** Adds a 2D object of size 0. */
    public void insert(T object, double x, double y) {
        index.insert(nextId(object), x, y);
        register(object);
    }

    /** Adds a 3D object of size 0. */
    public void insert(T object, double x, double y, double z) {
        index.insert(nextId(object), x, y, z);
        register(object);
    }

    /** Adds a 2D box, by its centre and half-sizes. */
    public void insertBox(T object, double x, double y, double halfX, double halfY) {
        index.insertBox(nextId(object), x, y, halfX, halfY);
        register(object);
    }

    /** Adds a 3D box, by its centre and half-sizes. */
    public void insertBox(T object, double x, double y, double z, double halfX, double halfY, double halfZ) {
        index.insertBox(nextId(object), x, y, z, halfX, halfY, halfZ);
        register(object);
    }

    /** Adds a circle. */
    public void insertCircle(T object, double x, double y, double radius) {
        index.insertCircle(nextId(object), x, y, radius);
        register(object);
    }

    /** Adds a sphere. */
    public void insertSphere(T object, double x, double y, double z, double radius) {
        index.insertSphere(nextId(object), x, y, z, radius);
        register(object);
    }

    /**
     * Inserts or replaces many objects, the first from row 0 of the columns and so on. This sets the columns' ids. If
     * one row is refused, none is put.
     */
    public void putAll(List<? extends T> rows, Columns columns) {
        List<T> added = new ArrayList<>();
        boolean put = false;
        try {
            for (T object : rows) {
                if (!contains(object)) {
                    register(Objects.requireNonNull(object, "object"));
                    added.add(object);
                }
            }
            index.putAll(columns.ids(rows.stream().mapToInt(this::id).toArray()), 0, rows.size());
            put = true;
            added.forEach(object -> insertedAt[id(object)] = core.writes());
        } finally {
            if (!put) {
                added.forEach(this::remove);
            }
        }
    }

    /** Moves the centre of a 2D object. */
    public void move(T object, double x, double y) {
        index.move(id(object), x, y);
    }

    /** Moves the centre of a 3D object. */
    public void move(T object, double x, double y, double z) {
        index.move(id(object), x, y, z);
    }

    /** Removes an object, and says whether it was there. */
    public boolean remove(T object) {
        Integer id = ids.remove(object);
        if (id != null) {
            index.remove(id);
            objects.set(id, null);
            freeIds.push(id);
        }
        return id != null;
    }

    /** Removes every object. */
    public void clear() {
        index.clear();
        ids.clear();
        objects.clear();
        freeIds.clear();
    }

    /** Says whether the index holds an object. */
    public boolean contains(T object) {
        return ids.containsKey(object);
    }

    /** Returns an object's id, for {@link Filter#except} or for {@link #index}. */
    public int id(T object) {
        Integer id = ids.get(object);
        if (id == null) {
            throw new IllegalArgumentException(object + " is not in the index. Insert it first.");
        }
        return id;
    }

    /** Returns the object that has an id now. */
    public T get(int id) {
        T object = id >= 0 && id < objects.size() ? objects.get(id) : null;
        if (object == null) {
            throw new IllegalArgumentException("No object has the id " + id + ". Read a hit before removing it.");
        }
        return object;
    }

    /** Returns the object of a hit. */
    public T get(Hits hits, int i) {
        hits.found.checkHit(core, hits.id(i));
        return get(hits.id(i));
    }

    /** Returns the first object of a pair. */
    public T first(Pairs pairs, int i) {
        pairs.query.checkHit(core, pairs.firstId(i));
        return get(pairs.firstId(i));
    }

    /** Returns the second object of a pair. After {@link #pairsWith}, ask the other index. */
    public T second(Pairs pairs, int i) {
        pairs.query.checkHit(core, pairs.secondId(i));
        return get(pairs.secondId(i));
    }

    /** Turns a test of objects into one for {@link Filter#where}. Keep the result, to make no garbage. */
    public LongPredicate matching(Predicate<? super T> test) {
        return id -> test.test(get((int) id));
    }

    /** Returns the index inside, for sizes, layers and diagnostics. If it gains or loses items, queries here throw. */
    public SpatialIndex index() {
        return index;
    }

    @Override
    public int size() {
        return index.size();
    }

    @Override
    public void answer(PendingQuery query) {
        if (index.size() != ids.size()) {
            throw new IllegalStateException("There are " + ids.size() + " objects, but the index inside has "
                    + index.size() + " items. Insert and remove through the ObjectIndex, and not through index().");
        }
        index.answer(query);
    }

    private int nextId(T object) {
        if (contains(Objects.requireNonNull(object, "object"))) {
            throw new IllegalArgumentException(object + " is in the index already. Move it, or remove it first.");
        }
        return freeIds.isEmpty() ? objects.size() : freeIds.getFirst();
    }

    private void register(T object) {
        if (freeIds.isEmpty()) {
            freeIds.push(objects.size());
            objects.add(null);
        }
        Integer id = freeIds.pop();
        objects.set(id, object);
        ids.put(object, id);
        if (id >= insertedAt.length) {
            insertedAt = Arrays.copyOf(insertedAt, 2 * id + 8);
        }
        insertedAt[id] = core.writes();
    }
}
