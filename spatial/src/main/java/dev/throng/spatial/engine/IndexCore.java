package dev.throng.spatial.engine;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import dev.throng.spatial.item.ChangedRows;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.kernel.KernelLoader;
import dev.throng.spatial.kernel.Kernels;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.layout.Layout;
import dev.throng.spatial.layout.Tuner;
import dev.throng.spatial.layout.Tuning;
import dev.throng.spatial.task.TaskRunner;
import org.jspecify.annotations.Nullable;

/** One index: its items, the layout built from them, and when to patch, rebuild or tune it. */
public final class IndexCore {
    /** About what an index's objects and the headers of its arrays take. */
    private static final int OBJECT_BYTES = 1700;

    public final IndexSpec spec;
    public final Items items;
    public final Kernels kernels;
    public final Monitor monitor = new Monitor();
    public Packed packed;
    public Layout layout;
    /** Who may share a large rebuild or search for pairs. */
    public TaskRunner runner = TaskRunner.ALONE;

    public HitCheck hitCheck = HitCheck.NONE;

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

    public IndexCore(IndexSpec spec) {
        Tuner.check(spec);
        this.spec = spec;
        fingerprint = Tuning.fingerprint(spec);
        kernels = KernelLoader.load(spec.kernel());
        items = new Items(spec);
        packed = new Packed(items);
        layout = Layout.of(Structure.SCAN, spec, items, packed, null);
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

    public int saveTuning(long[] into) {
        return recorded.save(fingerprint, into);
    }

    public boolean restoreTuning(long[] saved, int length) {
        items.changes.noteAll();
        return recorded.restore(fingerprint, saved, length);
    }

    public void trim() {
        items.trim();
        packed = new Packed(items);
        layout = Layout.of(Structure.SCAN, spec, items, packed, null);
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
        if (!recorded.canHold(items.size())) {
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
                if (moved || !derived.laysOutLike(recorded)) {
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
        layout = Layout.of(tuning.structure, spec, items, packed, layout);
        packed.setOrigin(tuning.origin[0], tuning.origin[1], tuning.origin[2]);
        layout.runner = runner;
        layout.build(tuning, roomy);
        monitor.rebuilds++;
    }
}
