package dev.throng.spatial.engine;

import dev.throng.spatial.CellVisitor;
import dev.throng.spatial.Diagnostics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** Sums up the cells that it is shown, level by level. */
public final class OccupancyCounter implements CellVisitor {
    private final TreeMap<Integer, Tally> tallies = new TreeMap<>();

    private static final class Tally {
        final int[] histogram = new int[33];
        int items;
        int cells;
        int fullest;
        double squares;
    }

    @Override
    public void visit(
            int level, double minX, double minY, double minZ, double maxX, double maxY, double maxZ, int items) {
        Tally tally = tallies.computeIfAbsent(level, unused -> new Tally());
        tally.histogram[bin(items)]++;
        tally.items += items;
        tally.cells++;
        tally.fullest = Math.max(tally.fullest, items);
        tally.squares += (double) items * items;
    }

    public List<Diagnostics.Occupancy> levels() {
        List<Diagnostics.Occupancy> levels = new ArrayList<>();
        tallies.forEach((level, tally) -> levels.add(new Diagnostics.Occupancy(
                level,
                tally.items,
                tally.cells,
                tally.fullest,
                tally.squares / Math.max(1, tally.items),
                Arrays.stream(tally.histogram, 0, bin(tally.fullest) + 1)
                        .boxed()
                        .toList())));
        return List.copyOf(levels);
    }

    private static int bin(int items) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(items);
    }
}
