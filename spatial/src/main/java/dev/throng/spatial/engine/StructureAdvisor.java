package dev.throng.spatial.engine;

import dev.throng.spatial.Diagnostics;
import dev.throng.spatial.IndexSpec;
import dev.throng.spatial.Structure;
import dev.throng.spatial.layout.GridLayout;
import dev.throng.spatial.layout.Tuner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares an index with what {@code AUTO} would make of its items, and puts the difference into words. */
public final class StructureAdvisor {
    private final IndexCore engine;
    private final List<Diagnostics.Occupancy> levels;
    private final Diagnostics.Counters counters;
    private final List<String> advice = new ArrayList<>();

    public StructureAdvisor(IndexCore engine, List<Diagnostics.Occupancy> levels, Diagnostics.Counters counters) {
        this.engine = engine;
        this.levels = levels;
        this.counters = counters;
    }

    public List<String> advise() {
        IndexSpec spec = engine.spec;
        // The trial runs on a copy, since tuning may reorder rows.
        IndexCore trial = new IndexCore(
                IndexSpec.of(spec.shape()).dimensions(spec.dimensions()).precision(spec.precision()));
        trial.items.copyFrom(engine.items);
        Structure best = trial.structure();
        Structure actual = engine.structure();
        String cells = "";
        if (trial.layout instanceof GridLayout grid) {
            cells = String.format(
                    Locale.ROOT, " with cells of %.3g by %.3g", grid.reader.cellSize(0, 0), grid.reader.cellSize(0, 1));
        }
        say("For these %d items, AUTO picks %s%s, because %s.", engine.items.size(), best, cells, reason(best));
        if (actual == Structure.SCAN && best != Structure.SCAN && spec.structure() != Structure.AUTO) {
            say("A scan tests every item in every query. Above about %d items, use AUTO.", Tuner.FEW);
        }
        if (actual == Structure.GRID && trial.layout.oversized > 0 && spec.structure() == Structure.GRID) {
            say(
                    "%d items are large beside the rest, and widen every query of a single grid. Use MULTI_GRID.",
                    trial.layout.oversized);
        }
        if (engine.layout instanceof GridLayout grid) {
            adviseOnCells(grid, trial);
        } else if (actual != Structure.SCAN && counters.rebuilds() > 20 && trial.layout instanceof GridLayout) {
            say(
                    "This %s was rebuilt %d times. For items that move, a grid is many times cheaper to keep.",
                    actual, counters.rebuilds());
        }
        if (actual == Structure.QUADTREE && !levels.isEmpty() && levels.get(0).items() > 2 * spec.leafCapacity()) {
            say(
                    "%d items lie across the root's dividing lines, and every query tests them. Use LOOSE_QUADTREE.",
                    levels.get(0).items());
        }
        if (counters.queries() >= 100
                && counters.candidatesPerHit() > 20
                && counters.candidates() > 200 * counters.queries()) {
            say(
                    "Queries test %.0f items for each hit. Use smaller cells, or keep what they look for in an index of its own.",
                    counters.candidatesPerHit());
        }
        if (advice.size() == 1) {
            say("Nothing needs to change in this %s.", actual);
        }
        return List.copyOf(advice);
    }

    private void adviseOnCells(GridLayout grid, IndexCore trial) {
        if (levels.isEmpty() || levels.get(0).level() > 0) {
            return;
        }
        Diagnostics.Occupancy finest = levels.get(0);
        double attainable = trial.layout instanceof GridLayout ? trial.layout.cost / (trial.items.size() + 1.0) : 8;
        if (finest.crowding() > 24 && finest.crowding() > 4 * attainable) {
            say(
                    "The average item shares its cell of %.3g with %.0f others, and the fullest cell holds %d. Use smaller cells"
                            + " and bounds that cover the items, or leave both to AUTO.",
                    grid.reader.cellSize(0, 0), finest.crowding() - 1, finest.fullest());
        } else if (finest.cells() > 8L * engine.items.size() + 1024) {
            say(
                    "%d cells hold only %d items, and each rebuild visits them all. Use larger cells, or HASH.",
                    finest.cells(), finest.items());
        }
    }

    private static String reason(Structure structure) {
        return switch (structure) {
            case SCAN -> "testing so few is faster than any structure";
            case GRID -> "they are of like size and spread well enough";
            case MULTI_GRID -> "their sizes differ widely";
            case HASH -> "they crowd into a small part of the world";
            default -> "their density varies too much for one cell size";
        };
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void say(String format, Object... values) {
        advice.add(String.format(Locale.ROOT, format, values));
    }
}
