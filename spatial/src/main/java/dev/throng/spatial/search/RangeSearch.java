package dev.throng.spatial.search;

import dev.throng.spatial.engine.Engine;
import dev.throng.spatial.item.Capacity;
import dev.throng.spatial.item.Ids;
import dev.throng.spatial.item.Keys;
import dev.throng.spatial.kernel.Packed;
import dev.throng.spatial.kernel.Scan;
import dev.throng.spatial.shape.Area;
import dev.throng.spatial.shape.Body;

/** Collects, counts or detects the items that touch an area. */
final class RangeSearch {
    /** A count or a detection tests this many slots at a time, so that it can stop early and needs little scratch. */
    private static final int CHUNK = 256;

    private final Area area;
    private final Sieve sieve;
    private final Found found;
    private final Candidates candidates;
    private final Body item = new Body();
    private int[] runs = Capacity.NO_INTS;

    RangeSearch(Area area, Sieve sieve, Found found, Candidates candidates) {
        this.area = area;
        this.sieve = sieve;
        this.found = found;
        this.candidates = candidates;
    }

    void collect(Engine engine) {
        candidates.locate(engine, area.cover, sieve);
        if (!(kernelDecides(engine)
                && found.form == engine.items.keys.form
                && found.form != Keys.FULL
                && collectAtOnce(engine))) {
            collectOneByOne(engine);
        }
    }

    /** Counts the hits, but may stop once there are {@code enough}. */
    int count(Engine engine, int enough) {
        Scan scan = candidates.scan;
        if (candidates.locate(engine, area.cover, sieve) <= CHUNK) {
            return countRuns(engine, enough);
        }
        int length = scan.length;
        runs = Capacity.atLeast(runs, length);
        System.arraycopy(scan.runs, 0, runs, 0, length);
        int count = 0;
        for (int run = 0; run < length; run += 2) {
            for (int from = runs[run]; from < runs[run + 1] && count < enough; from += CHUNK) {
                scan.length = 0;
                scan.total = 0;
                scan.add(from, Math.min(from + CHUNK, runs[run + 1]));
                count += countRuns(engine, enough - count);
            }
        }
        return count;
    }

    /** Lets the kernel write straight into the result, and returns false if it met a close call. */
    private boolean collectAtOnce(Engine engine) {
        Scan scan = candidates.scan;
        int from = found.size;
        found.reserve(scan.total + Packed.PADDING);
        scan.output = found.form == Keys.IDS ? Scan.ROWS : Scan.KEYS;
        int to = scan.test(engine.kernels, engine.packed, found.ids, found.high, from);
        if (scan.doubt) {
            return false;
        }
        candidates.tested += scan.total;
        found.size = to;
        Ids ids = engine.items.ids;
        for (int i = from; !ids.direct && i < to; i++) {
            found.ids[i] = ids.ofRow[found.ids[i]];
        }
        if (sieve.testsKeys()) {
            found.sift(from, sieve);
        }
        return true;
    }

    private void collectOneByOne(Engine engine) {
        int count = candidates.test(engine);
        for (int i = 0; i < count; i++) {
            if (accepts(engine, candidates.slots[i])) {
                found.add(engine, candidates.slots[i]);
            }
        }
    }

    private int countRuns(Engine engine, int enough) {
        int count = candidates.test(engine);
        if (kernelDecides(engine) && !sieve.testsKeys()) {
            return count;
        }
        int accepted = 0;
        for (int i = 0; i < count && accepted < enough; i++) {
            accepted += accepts(engine, candidates.slots[i]) ? 1 : 0;
        }
        return accepted;
    }

    private boolean kernelDecides(Engine engine) {
        return !candidates.scan.doubt
                && area.isCover()
                && !sieve.centres
                && engine.items.layers.foldsExactly(sieve.mask);
    }

    private boolean accepts(Engine engine, int slot) {
        return area.touches(engine.packed.load(slot, sieve.centres, item))
                && sieve.passes(engine.items, engine.packed.rows[slot]);
    }
}
