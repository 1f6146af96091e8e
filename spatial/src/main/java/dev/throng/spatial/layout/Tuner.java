package dev.throng.spatial.layout;

import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import dev.throng.spatial.item.Items;
import java.util.Arrays;

/** Works out a tuning from a spec and the items, and from nothing else. */
public final class Tuner {
    /** Up to so many items, testing them all is fastest. */
    public static final int FEW = 48;

    /** Cells are this many times as tall and deep as they are wide: a run costs more to start than to lengthen. */
    private static final double ASPECT = 3;

    private static final double CELLS_PER_ITEM = 0.7;
    /** The load above which a bounded grid is too crowded, and the load that a hash aims at. */
    private static final double CROWDED = 48, COMFORTABLE = 8;

    private Tuner() {}

    /** Returns a spec, unless its grid would be too large. */
    public static IndexSpec check(IndexSpec spec) {
        boolean bounded = spec.structure() == Structure.AUTO
                || spec.structure() == Structure.GRID
                || spec.structure() == Structure.MULTI_GRID;
        if (!bounded || spec.farCorner().isEmpty() || spec.levelSizes().isEmpty()) {
            return spec;
        }
        double cells = 1;
        for (int a = 0; a < spec.dimensions(); a++) {
            cells *= Tuning.cellsAcross(
                    spec.farCorner().get(a) - spec.origin().get(a),
                    spec.levelSizes().get(0));
        }
        if (cells > IndexSpec.MAX_CELLS) {
            throw new IllegalArgumentException("These bounds and this cell size make " + cells
                    + " cells, and the limit is " + IndexSpec.MAX_CELLS + ". Use larger cells, or Structure.HASH.");
        }
        return spec;
    }

    /** Tunes for items whose rows are in order of id. */
    public static void derive(IndexSpec spec, Items items, Tuning out) {
        boolean auto = spec.structure() == Structure.AUTO;
        out.structure = auto ? items.size() <= FEW ? Structure.SCAN : Structure.MULTI_GRID : spec.structure();
        out.size = items.size();
        out.limit = 0;
        out.buckets = 0;
        Arrays.fill(out.origin, 0);
        Arrays.fill(out.corner, 0);
        Arrays.fill(out.extent, 0);
        Arrays.fill(out.cell, 1);
        if (out.structure == Structure.SCAN && !items.wide) {
            return;
        }
        ItemSample sample = ItemSample.of(items);
        for (int a = 0; a < items.dimensions; a++) {
            bound(spec, items, sample, a, out);
        }
        double typical = sample.sizeQuantile(0.5);
        if (spec.levelSizes().isEmpty()) {
            sizeCells(items.size() * CELLS_PER_ITEM, typical, out);
            if (out.structure == Structure.HASH
                    || (auto && items.size() > FEW && sample.load(out, 1, true) > CROWDED)) {
                spreadCrowds(sample, auto, typical, out);
            }
            double height = out.cell[1];
            out.limit = Math.min(height / 2, Math.max(height / 8, 1.25 * sample.sizeQuantile(0.95)));
        } else {
            Arrays.fill(out.cell, spec.levelSizes().get(0));
            out.limit = out.cell[0] / 2;
            if (spec.farCorner().isEmpty()) {
                crop(16.0 * items.size() + 65536, spec.origin().isEmpty(), out);
            }
        }
        out.buckets = out.structure == Structure.HASH ? items.size() / 2 : 0;
        if (auto && out.structure == Structure.KD_TREE) {
            // What a k-d tree does not use must not change, or each retuning would rebuild it a second time.
            Arrays.fill(out.corner, 0);
            Arrays.fill(out.extent, 0);
            Arrays.fill(out.cell, 1);
            out.limit = 0;
        }
    }

    /** Bounds the bulk of the items along one axis. Outliers are left to the cells at the edge. */
    private static void bound(IndexSpec spec, Items items, ItemSample sample, int axis, Tuning out) {
        double low = sample.quantile(axis, 0.01);
        double high = sample.quantile(axis, 0.99);
        double span = high - low;
        low = Math.max(sample.quantile(axis, 0), low - span / 8) - span / 128;
        high = Math.min(sample.quantile(axis, 1), high + span / 8) + span / 128;
        if (items.wide) {
            double middle = sample.quantile(axis, 0.5);
            double step = Math.scalb(1.0, Math.getExponent(Math.max(Math.ulp(middle), span / 16)));
            step = Math.min(step, 1024);
            out.origin[axis] = Math.rint(middle / step) * step + 0.0;
        }
        low = spec.origin().isEmpty()
                ? Math.max(-1e37, Math.min(1e37, low))
                : spec.origin().get(axis);
        high = spec.farCorner().isEmpty()
                ? Math.min(1e37, high)
                : spec.farCorner().get(axis);
        out.corner[axis] = low - out.origin[axis];
        out.extent[axis] = Math.max(0, high - low);
    }

    /** Finds the smallest cells that are not too many, and not small beside the typical item. */
    private static void sizeCells(double budget, double typical, Tuning out) {
        double widest = Math.max(out.extent[0], Math.max(out.extent[1], out.extent[2]));
        double fits = widest > 0 ? widest : 1;
        double fails = widest > 0 ? fits / (ASPECT * (budget + 1)) : 1;
        for (int step = 0; step < 12; step++) {
            double middle = Math.sqrt(fits * fails);
            setCells(middle, typical, out);
            if (cellCount(out) <= budget) {
                fits = middle;
            } else {
                fails = middle;
            }
        }
        setCells(fits, typical, out);
    }

    private static void setCells(double width, double typical, Tuning out) {
        out.cell[0] = Math.max(1e-30, Math.max(width, typical));
        out.cell[1] = Math.max(ASPECT * out.cell[0], 4 * typical);
        out.cell[2] = out.cell[1];
    }

    /**
     * Deals with crowds. Smaller cells need a hash, since most would be empty. If they would also leave many items far
     * from any other, no one size suits all, and only a tree adapts. If they do not help, the items simply overlap.
     */
    private static void spreadCrowds(ItemSample sample, boolean auto, double typical, Tuning out) {
        double before = sample.load(out, 1, auto);
        double best = sample.load(out, 1, false);
        double scale = 1;
        for (double next = 0.5; next > 1e-9 && best > COMFORTABLE && next * out.cell[0] >= typical; next /= 2) {
            double load = sample.load(out, next, false);
            if (load < 0.75 * best) {
                best = load;
                scale = next;
            }
        }
        if (auto && best > before / 3) {
            return;
        }
        sample.load(out, 16 * scale, false);
        out.structure = auto && sample.lonely > 0.1 ? Structure.KD_TREE : Structure.HASH;
        setCells(scale * out.cell[0], typical, out);
    }

    /** Shrinks bounds that were worked out from the items until cells of a given size are not too many. */
    private static void crop(double budget, boolean centred, Tuning out) {
        while (cellCount(out) > Math.min(budget, IndexSpec.MAX_CELLS)) {
            int a = out.extent[0] >= out.extent[1] ? 0 : 1;
            a = out.extent[2] > out.extent[a] ? 2 : a;
            out.corner[a] += centred ? out.extent[a] / 8 : 0;
            out.extent[a] *= 0.75;
        }
    }

    private static double cellCount(Tuning tuning) {
        double cells = 1;
        for (int a = 0; a < 3; a++) {
            cells *= Tuning.cellsAcross(tuning.extent[a], tuning.cell[a]);
        }
        return cells;
    }
}
