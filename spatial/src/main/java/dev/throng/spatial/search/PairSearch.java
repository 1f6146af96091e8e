package dev.throng.spatial.search;

import dev.throng.spatial.embed.Crew;
import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Keys;
import dev.throng.spatial.kernel.CellRow;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.PairScan;
import dev.throng.spatial.shape.Body;
import org.jspecify.annotations.Nullable;

/** Finds pairs, in order of their first slot and then their second, so that any split of the first slots joins up. */
final class PairSearch {
    final FoundPairs found = new FoundPairs();
    double distance;
    int part;
    int parts;

    private final Sieve sieve;
    private final Candidates candidates;
    private final PairScan batch = new PairScan();
    private final Body one = new Body();
    private final Body other = new Body();
    private final Body cover = new Body();
    private int[] first = Capacity.NO_INTS;
    private int[] second = Capacity.NO_INTS;
    private final CellRow cells = new CellRow();
    private @Nullable SharedPairSearch shared;

    PairSearch(Sieve sieve, Candidates candidates) {
        this.sieve = sieve;
        this.candidates = candidates;
    }

    void beginPart(double distance, int part, int parts, boolean keyed) {
        this.distance = distance;
        this.part = part;
        this.parts = parts;
        found.size = 0;
        found.keyed = keyed;
        candidates.tested = 0;
    }

    long tested() {
        return candidates.tested;
    }

    /** Finds this part of the pairs within one index, then across to a second, then within that. */
    void among(Engine moving, @Nullable Engine fixed, boolean fixedPairs) {
        if (moving.crew == Crew.ALONE
                || parts > 1
                || sieve.callsOut()
                || moving.items.size() < 2 * SharedPairSearch.PART) {
            amongAlone(moving, fixed, fixedPairs);
            return;
        }
        if (shared == null) {
            shared = new SharedPairSearch(sieve, found);
        }
        candidates.tested += shared.among(moving, fixed, fixedPairs, distance);
    }

    void amongAlone(Engine moving, @Nullable Engine fixed, boolean fixedPairs) {
        int slots = moving.packed.slotCount;
        int across = fixed == null || fixed.items.size() == 0 ? 0 : slots;
        int fixedSlots = fixed != null && fixedPairs ? fixed.packed.slotCount : 0;
        long total = (long) slots + across + fixedSlots;
        int from = (int) (total * part / parts);
        int to = (int) (total * (part + 1) / parts);
        within(moving, from, Math.min(to, slots));
        if (fixed != null) {
            across(moving, Math.max(0, from - slots), Math.min(to - slots, across), fixed, sieve, true);
            within(fixed, Math.max(0, from - slots - across), to - slots - across);
        }
    }

    /** Pairs some slots of one index with all items of another. */
    void across(Engine engine, int from, int to, Engine target, Sieve targetSieve, boolean ordered) {
        Items items = engine.items;
        Items others = target.items;
        if (sieve.excludes(items) || targetSieve.excludes(others)) {
            return;
        }
        for (int slot = from; slot < to; slot++) {
            int row = engine.packed.rows[slot];
            if (row < 0 || !sieve.passes(items, row)) {
                continue;
            }
            cover.set(engine.packed.load(slot, sieve.centres, one)).radius += distance;
            candidates.locate(target, cover, targetSieve);
            int count = candidates.test(target);
            found.reserve(count);
            for (int i = 0; i < count; i++) {
                int otherRow = target.packed.rows[candidates.slots[i]];
                if ((target != engine || otherRow != row)
                        && one.isWithin(target.packed.load(candidates.slots[i], targetSieve.centres, other), distance)
                        && targetSieve.passes(others, otherRow)) {
                    found.add(
                            items.ids.idOf(row),
                            items.key(row),
                            others.ids.idOf(otherRow),
                            others.key(otherRow),
                            ordered);
                }
            }
        }
    }

    private void within(Engine engine, int from, int to) {
        if (sieve.excludes(engine.items)) {
            return;
        }
        Packed packed = engine.packed;
        batch.aim(packed, distance);
        boolean exact = !batch.padded && !packed.rounded && !sieve.centres;
        boolean sides = packed.flat && !packed.rounded && !sieve.centres && distance + packed.sharedRadius == 0;
        for (int slot = from; slot < to; ) {
            int count;
            if (engine.layout.findRow(batch, slot, to, cells)) {
                reserve(cells.room() + PairScan.FULL);
                cells.tested = 0;
                count = engine.kernels.rowPairs(packed, cells, first, second);
                candidates.tested += cells.tested;
                slot = cells.slot;
            } else {
                batch.clear();
                slot = engine.layout.findPairs(batch, candidates.scan, slot, to);
                reserve(batch.total + Packed.PADDING);
                candidates.tested += batch.total;
                count = engine.kernels.pairs(packed, batch, first, second);
            }
            count = sides ? keepTouching(packed, count) : count;
            boolean settled = sieve.isOpen() && (sides || (exact && !packed.hasHoles));
            report(engine, settled ? count : sift(engine, count, exact || sides));
        }
        cells.starts = Capacity.NO_INTS;
    }

    private void reserve(int room) {
        if (first.length < room) {
            first = new int[Capacity.ample(room)];
            second = new int[first.length];
        }
    }

    /** A hole's NaN touches nothing. */
    private int keepTouching(Packed packed, int count) {
        int[] first = this.first;
        int[] second = this.second;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int a = first[i];
            int b = second[i];
            if (packed.touch(a, b)) {
                first[kept] = a;
                second[kept++] = b;
            }
        }
        return kept;
    }

    private int sift(Engine engine, int count, boolean exact) {
        Packed packed = engine.packed;
        boolean open = sieve.isOpen();
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int a = first[i];
            int b = second[i];
            boolean keep = (packed.rows[a] | packed.rows[b]) >= 0
                    && (exact
                            || packed.load(a, sieve.centres, one)
                                    .isNear(packed.load(b, sieve.centres, other), distance))
                    && (open
                            || (sieve.passes(engine.items, packed.rows[a])
                                    && sieve.passes(engine.items, packed.rows[b])));
            first[kept] = a;
            second[kept] = b;
            kept += keep ? 1 : 0;
        }
        return kept;
    }

    private void report(Engine engine, int count) {
        found.reserve(count);
        for (int i = 0; i < count; i++) {
            int id = engine.items.ids.idOf(engine.packed.rows[first[i]]);
            int otherId = engine.items.ids.idOf(engine.packed.rows[second[i]]);
            found.add(id, key(engine, first[i], id), otherId, key(engine, second[i], otherId), true);
        }
    }

    private static long key(Engine engine, int slot, int id) {
        int form = engine.items.keys.form;
        return form == Keys.IDS
                ? id
                : form == Keys.HIGH
                        ? Keys.join(engine.packed.high[slot], id)
                        : engine.items.key(engine.packed.rows[slot]);
    }
}
