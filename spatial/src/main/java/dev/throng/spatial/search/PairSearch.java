package dev.throng.spatial.search;

import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Items;
import dev.throng.spatial.item.Keys;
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

    PairSearch(Sieve sieve, Candidates candidates) {
        this.sieve = sieve;
        this.candidates = candidates;
    }

    /** Finds this part of the pairs within one index, then across to a second, then within that. */
    void among(Engine moving, @Nullable Engine fixed, boolean fixedPairs) {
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
        boolean exact = !batch.padded && !packed.bare && !packed.rounded && !sieve.centres;
        for (int slot = from; slot < to; ) {
            batch.clear();
            slot = engine.layout.findPairs(batch, candidates.scan, slot, to);
            if (first.length < batch.total + Packed.PADDING) {
                first = new int[Capacity.ample(batch.total + Packed.PADDING)];
                second = new int[first.length];
            }
            candidates.tested += batch.total;
            int count = engine.kernels.pairs(packed, batch, first, second);
            report(engine, exact && sieve.isOpen() && !packed.hasHoles ? count : sift(engine, count, exact));
        }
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
