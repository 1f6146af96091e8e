package dev.throng.spatial.engine;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.SpatialIndex;
import dev.throng.spatial.Structure;
import dev.throng.spatial.item.ChangedRows;
import dev.throng.spatial.item.ItemKeys;
import dev.throng.spatial.item.LoadInput;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.layout.GridLayout;
import dev.throng.spatial.layout.ItemOrder;
import dev.throng.spatial.layout.Layout;
import dev.throng.spatial.layout.Tuner;
import dev.throng.spatial.layout.Tuning;
import dev.throng.spatial.search.SearchedIndex;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One index: its items, the layout built from them, and when to patch, rebuild or tune it. */
public final class IndexCore extends SearchedIndex {
    /** About what an index's objects and the headers of its arrays take. */
    private static final int OBJECT_BYTES = 1700;

    public final IndexSpec spec;
    public final Monitor monitor = new Monitor();
    public HitCheck hitCheck = HitCheck.NONE;

    /** The order of the owner's rows, if it lends them. */
    public @Nullable ItemOrder order;

    private @Nullable CopiedOrder copiedOrder;
    private final Tuning recorded = new Tuning();
    private final Tuning derived = new Tuning();
    private final long fingerprint;
    private boolean manual;
    /** Whether the layout was built with a tuning that was derived and not recorded. */
    private boolean provisional = true;

    private long version;
    private long tunedVersion = -1;
    private @Nullable Object copiedFrom;
    private long copiedVersion;
    private @Nullable CellLookup cells;

    public IndexCore(IndexSpec spec) {
        super(Tuner.check(spec), KernelLoader.load(spec.kernel()));
        this.spec = spec;
        fingerprint = Tuning.fingerprint(spec);
    }

    /** Returns what is behind an index, by sending it a query that asks nothing. */
    public static IndexCore of(SpatialIndex index) {
        try (SpatialQuery query = SpatialQuery.borrow()) {
            query.resolve(index);
            return Objects.requireNonNull(query.found.first);
        }
    }

    /** Hands the index to an owner, who tunes it, and who writes items at times that the readers of hits cannot see. */
    public void manage() {
        manual = true;
        hitCheck = (id, writesAtQuery) -> {
            if (writesAtQuery != items.writes) {
                throw new IllegalStateException("The space has been updated since this query, so it no longer has the "
                        + "position, size and layers that the query saw. Read them first, query again, or read the "
                        + "entity's components.");
            }
        };
    }

    public void insert(int id, double x, double y, double z, double hx, double hy, double hz) {
        items.insert(id, fold(0, x), fold(1, y), fold(2, z), hx, hy, hz);
    }

    public void move(int id, double x, double y, double z) {
        items.move(id, fold(0, x), fold(1, y), fold(2, z));
    }

    /** Returns a coordinate as it is held: modulo the size, if the index wraps. */
    public double fold(int axis, double coordinate) {
        if (!wraps) {
            return coordinate;
        }
        double folded = wrapping.fold(axis, coordinate);
        return items.wide || !wrapping.wraps(axis) ? folded : wrapping.fold(axis, (float) folded);
    }

    public void resize(int id, double hx, double hy, double hz) {
        items.resize(id, hx, hy, hz);
    }

    public void setLayers(int id, long layers) {
        items.setLayers(id, layers);
    }

    public void putAll(ItemArrays arrays, int from, int to) {
        arrays.fold(spec, from, to);
        arrays.putInto(items, from, to, runner);
    }

    /** Says whether so many items can be loaded: there must be a grid that suits them, and has held some. */
    public boolean canLoad(int count) {
        return items.size() > 0
                && items.keys.form == ItemKeys.HIGH
                && !provisional
                && layout.itemOrder != null
                && recorded.canHold(count);
    }

    public void load(List<LoadInput> inputs, int idLimit) {
        long start = monitor.startUpkeep();
        ((GridLayout) adopt(recorded)).load(recorded, inputs, idLimit);
        monitor.endUpkeep(start);
        update();
    }

    public boolean remove(int id) {
        return items.remove(id);
    }

    public void clear() {
        items.clear();
    }

    public boolean contains(int id) {
        return items.find(id) >= 0;
    }

    public int size() {
        return items.size();
    }

    public long writes() {
        return items.writes;
    }

    public void visit(CellVisitor visitor) {
        update();
        layout.visit(visitor);
    }

    /** Returns a number that grows with each update, and is odd while one is due. */
    public long state() {
        return 2 * version + (items.changes.pending ? 1 : 0);
    }

    public void update() {
        if (items.changes.pending) {
            catchUp();
        }
    }

    public void retune() {
        update();
        long start = monitor.startUpkeep();
        tune();
        monitor.endUpkeep(start);
    }

    public Structure structure() {
        update();
        Structure structure = (provisional ? derived : recorded).structure;
        boolean oneLevel =
                structure == Structure.MULTI_GRID && spec.structure() == Structure.AUTO && layout.oversized == 0;
        return oneLevel ? Structure.GRID : structure;
    }

    public CellLookup cells() {
        update();
        if (!(layout instanceof GridLayout grid)) {
            throw new IllegalStateException("This index is a " + structure()
                    + ", which has no cells. Give its spec the structure GRID, HASH or MULTI_GRID.");
        }
        CellLookup lookup = cells == null ? new CellLookup(this, grid) : cells;
        cells = lookup;
        return lookup;
    }

    public int saveTuning(long[] into) {
        return recorded.save(fingerprint, into);
    }

    public boolean restoreTuning(long[] saved, int length) {
        items.unload();
        items.changes.noteAll();
        return recorded.restore(fingerprint, saved, length);
    }

    public void trim() {
        items.trim();
        packed = new Packed(items);
        layout = Layout.of(Structure.SCAN, spec, items, packed, null);
        cells = null;
        update();
    }

    /** Takes the items and the tuning, from which the next update builds the same layout. */
    public void copyFrom(IndexCore other) {
        if (!spec.equals(other.spec)) {
            throw new IllegalArgumentException("Cannot copy an index of the spec (" + other.spec + ") into one of ("
                    + spec + "). Make the copy with the original's spec().");
        }
        other.update();
        // The changes stand for the other index here, so that a copy does not keep a dropped one's columns alive.
        if (copiedFrom != other.items.changes || copiedVersion != other.version) {
            items.copyFrom(other.items);
            recorded.copyFrom(other.recorded);
            if (items.isLoaded()) {
                ((GridLayout) adopt(recorded)).copyLoaded(recorded, (GridLayout) other.layout);
            }
            order = null;
            if (other.layout.itemOrder != null && !items.isLoaded()) {
                copiedOrder = copiedOrder == null ? new CopiedOrder() : copiedOrder;
                copiedOrder.take(other);
                order = copiedOrder.order;
            }
            copiedFrom = other.items.changes;
            copiedVersion = other.version;
        }
    }

    private synchronized void catchUp() {
        ChangedRows changes = items.changes;
        if (!changes.pending) {
            return;
        }
        long start = monitor.startUpkeep();
        monitor.updates++;
        version++;
        if (items.isLoaded() && layout instanceof GridLayout grid) {
            grid.packLoaded();
            provisional = false;
            monitor.rebuilds++;
        } else if (!recorded.canHold(items.size())) {
            derive();
            rebuild(derived, false);
            provisional = true;
        } else if (provisional || changes.all || !layout.patch(changes.rows, changes.count)) {
            rebuild(recorded, !changes.all);
            provisional = false;
        } else {
            monitor.patchedItems += changes.count;
        }
        if (!manual) {
            tune();
        }
        items.settle();
        monitor.endUpkeep(start);
        changes.pending = false;
    }

    public long bytes() {
        return OBJECT_BYTES + items.bytes() + packed.bytes() + layout.bytes();
    }

    /** Tuning again with the same items changes nothing, so it is safe to skip when nothing happened. */
    private void tune() {
        if (tunedVersion == version) {
            return;
        }
        boolean fallback = spec.structure() == Structure.AUTO && recorded.structure == Structure.KD_TREE;
        if (provisional || fallback || recorded.isOutgrown(items.size(), layout)) {
            if (!provisional) {
                boolean moved = derive();
                if (moved || !derived.laysOutLike(recorded) || isOrdered(derived) != isOrdered(recorded)) {
                    rebuild(derived, false);
                }
            }
            recorded.record(derived, items.size(), layout);
            provisional = false;
            version++;
        }
        tunedVersion = version;
    }

    /** Works out a tuning, and says whether rows had to move for it. */
    private boolean derive() {
        boolean moved = items.arrange();
        items.bounds.fit(items);
        monitor.tunings++;
        Tuner.derive(spec, items, derived);
        return moved;
    }

    private void rebuild(Tuning tuning, boolean roomy) {
        items.arrange();
        adopt(tuning).build(tuning, roomy);
        monitor.rebuilds++;
    }

    /** Takes the layout and the origin that a tuning calls for. */
    private Layout adopt(Tuning tuning) {
        layout = Layout.of(tuning.structure, spec, items, packed, layout);
        cells = layout instanceof GridLayout ? cells : null;
        packed.setOrigin(tuning.origin[0], tuning.origin[1], tuning.origin[2]);
        layout.runner = runner;
        layout.itemOrder = isOrdered(tuning) ? order : null;
        items.marksLeavers = layout.itemOrder != null;
        return layout;
    }

    private boolean isOrdered(Tuning tuning) {
        return order != null && order.appliesTo(tuning);
    }
}
