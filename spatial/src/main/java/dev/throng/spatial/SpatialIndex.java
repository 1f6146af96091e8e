package dev.throng.spatial;

import dev.throng.spatial.engine.IndexCore;
import dev.throng.spatial.engine.ScratchItem;
import dev.throng.spatial.engine.SpatialQuery;

/**
 * An index of items with {@code int} ids, which may be dense or scattered but not negative.
 *
 * <p>Changes are cheap notes. The next query applies them all at once, or {@link #update} does so at a time of the
 * caller's choosing. Any number of threads may query at once, but nothing may run beside a change.
 *
 * <p>A coordinate must be within the range of {@code float} (10<sup>38</sup> for doubles), a half-size from 0 to
 * 10<sup>30</sup> and a radius from 0 to 10<sup>18</sup>. Anything else is refused with an {@link InvalidItemException}.
 */
public class SpatialIndex implements SpatialView {
    /** The layers of a new item: the first alone. */
    public static final long DEFAULT_LAYERS = 1;

    /** The most items that an index holds. */
    public static final int MAX_ITEMS = 1 << 27;

    private final IndexCore core;
    private final ItemShape shape;
    private final int dimensions;

    /**
     * Makes an empty index.
     *
     * @throws IllegalStateException if the spec asks for the vector kernel and it is not available
     */
    public SpatialIndex(IndexSpec spec) {
        core = new IndexCore(spec);
        shape = spec.shape();
        dimensions = spec.dimensions();
    }

    /** Adds a 2D item of size 0. */
    public final void insert(int id, double x, double y) {
        insert(shape, 2, id, x, y, 0, 0, 0, 0);
    }

    /** Adds a 3D item of size 0. */
    public final void insert(int id, double x, double y, double z) {
        insert(shape, 3, id, x, y, z, 0, 0, 0);
    }

    /** Adds a 2D box, by its centre and half-sizes. */
    public final void insertBox(int id, double x, double y, double halfX, double halfY) {
        insert(ItemShape.BOX, 2, id, x, y, 0, halfX, halfY, 0);
    }

    /** Adds a 3D box, by its centre and half-sizes. */
    public final void insertBox(int id, double x, double y, double z, double halfX, double halfY, double halfZ) {
        insert(ItemShape.BOX, 3, id, x, y, z, halfX, halfY, halfZ);
    }

    /** Adds a 2D box by its corners. It is stored as a centre and half-sizes, which can round the corners. */
    public final void insertBounds(int id, double minX, double minY, double maxX, double maxY) {
        ScratchItem.checkBox(minX, minY, 0, maxX, maxY, 0);
        insertBox(id, (minX + maxX) / 2, (minY + maxY) / 2, (maxX - minX) / 2, (maxY - minY) / 2);
    }

    /** Adds a 3D box by its corners. It is stored as a centre and half-sizes, which can round the corners. */
    public final void insertBounds(
            int id, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        ScratchItem.checkBox(minX, minY, minZ, maxX, maxY, maxZ);
        double halfX = (maxX - minX) / 2;
        double halfY = (maxY - minY) / 2;
        double halfZ = (maxZ - minZ) / 2;
        insertBox(id, (minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2, halfX, halfY, halfZ);
    }

    /** Adds a circle. */
    public final void insertCircle(int id, double x, double y, double radius) {
        insert(ItemShape.CIRCLE, 2, id, x, y, 0, radius, radius, 0);
    }

    /** Adds a sphere. */
    public final void insertSphere(int id, double x, double y, double z, double radius) {
        insert(ItemShape.CIRCLE, 3, id, x, y, z, radius, radius, radius);
    }

    /** Moves the centre of a 2D item. */
    public final void move(int id, double x, double y) {
        checkKind(shape, 2);
        core.move(id, x, y, 0);
    }

    /** Moves the centre of a 3D item. */
    public final void move(int id, double x, double y, double z) {
        checkKind(shape, 3);
        core.move(id, x, y, z);
    }

    /** Changes the radius of a circle or a sphere. */
    public final void resize(int id, double radius) {
        checkKind(ItemShape.CIRCLE, dimensions);
        core.resize(id, radius, radius, dimensions == 3 ? radius : 0);
    }

    /** Changes the half-sizes of a 2D box. */
    public final void resize(int id, double halfX, double halfY) {
        checkKind(ItemShape.BOX, 2);
        core.resize(id, halfX, halfY, 0);
    }

    /** Changes the half-sizes of a 3D box. */
    public final void resize(int id, double halfX, double halfY, double halfZ) {
        checkKind(ItemShape.BOX, 3);
        core.resize(id, halfX, halfY, halfZ);
    }

    /** Puts an item on the layers whose bits are set. */
    public final void setLayers(int id, long layers) {
        core.setLayers(id, layers);
    }

    /**
     * Inserts the items in rows {@code from} to {@code to} (exclusive), or replaces the position, size and layers of
     * those that are there already. This is the fastest way to load or move many. If one row is refused, none is put.
     */
    public final void putAll(Columns columns, int from, int to) {
        core.putAll(columns.arrays, from, to);
    }

    /** Removes an item, and says whether it was there. */
    public final boolean remove(int id) {
        return core.remove(id);
    }

    /** Removes every item, and keeps the memory for the next ones. */
    public final void clear() {
        core.clear();
    }

    /** Applies the changes made so far. The cost follows their number, up to that of one rebuild. */
    public final void update() {
        core.update();
    }

    /** Gives back the memory that was kept for items that have gone. */
    public final void trim() {
        core.trim();
    }

    /** Returns about how many bytes the index holds on to, not counting changes that are yet to be applied. */
    public final long bytes() {
        return core.bytes();
    }

    /** Says whether the index holds an item. */
    public final boolean contains(int id) {
        return core.contains(id);
    }

    /** Returns the spec that the index was made with. */
    public final IndexSpec spec() {
        return core.spec;
    }

    /** Returns the structure in use, which is never {@link Structure#AUTO}. */
    public final Structure structure() {
        return core.structure();
    }

    /** Returns the kernel in use, which is never {@link Kernel#AUTO}. */
    public final Kernel kernel() {
        return core.spec.kernel().resolve();
    }

    /** Returns a reader of the cells, which works while the structure is a grid or a hash. */
    public final GridCells cells() {
        return new GridCells(core);
    }

    /** Returns the index's statistics, counters and advice. */
    public final Diagnostics diagnostics() {
        return new Diagnostics(core);
    }

    @Override
    public final Wrapping wrapping() {
        return core.wrapping;
    }

    @Override
    public final int size() {
        return core.size();
    }

    @Override
    public final void answer(PendingQuery query) {
        ((SpatialQuery) query).run(core, null, false);
    }

    private void insert(
            ItemShape shape, int dimensions, int id, double x, double y, double z, double hx, double hy, double hz) {
        checkKind(shape, dimensions);
        core.insert(id, x, y, z, hx, hy, hz);
    }

    private void checkKind(ItemShape shape, int dimensions) {
        if (shape != this.shape || dimensions != this.dimensions) {
            throw new IllegalArgumentException("This index holds " + this.dimensions + "D " + this.shape
                    + " items, not " + dimensions + "D " + shape + " ones. Use the matching method, or another spec.");
        }
    }
}
