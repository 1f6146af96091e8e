package dev.throng.benchmarks.models;

import dev.throng.models.schelling.Schelling;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Schelling's model, with an array of residents by cell, one of the empty cells, and a list of those who are unhappy. */
final class PlainSchelling implements PlainModel {
    private static final class Resident {
        int x;
        int y;
        int group;
        boolean happy;
    }

    private final Schelling model;
    private final SplittableRandom random;
    private final @Nullable Resident[] cells;
    private final List<Resident> unhappy = new ArrayList<>();
    private final int[] empty;

    PlainSchelling(Schelling model, long seed) {
        this.model = model;
        random = new SplittableRandom(seed);
        cells = new Resident[model.side() * model.side()];
        empty = new int[cells.length - model.residents()];
        int leftOfGroup0 = model.residents() / 2;
        for (int cell = 0; cell < cells.length; cell++) {
            int lot = random.nextInt(cells.length - cell);
            if (lot < model.residents() - unhappy.size()) {
                Resident resident = new Resident();
                resident.group = lot < leftOfGroup0 ? 0 : 1;
                leftOfGroup0 -= 1 - resident.group;
                put(resident, cell);
                unhappy.add(resident);
            } else {
                empty[cell - unhappy.size()] = cell;
            }
        }
    }

    private void put(Resident resident, int cell) {
        cells[cell] = resident;
        resident.x = cell % model.side();
        resident.y = cell / model.side();
    }

    @Override
    public void step() {
        PlainModel.shuffle(unhappy, random);
        for (Resident resident : unhappy) {
            if (around(resident, resident.group) - 1 >= model.minimum()) {
                resident.happy = true;
            } else {
                int from = resident.y * model.side() + resident.x;
                int pick = random.nextInt(empty.length);
                cells[from] = null;
                put(resident, empty[pick]);
                empty[pick] = from;
            }
        }
        unhappy.removeIf(resident -> resident.happy);
    }

    /** Counts a group's residents within the radius, this one included. */
    private int around(Resident resident, int group) {
        int side = model.side();
        int radius = model.radius();
        int count = 0;
        for (int y = Math.max(0, resident.y - radius); y <= Math.min(side - 1, resident.y + radius); y++) {
            for (int x = Math.max(0, resident.x - radius); x <= Math.min(side - 1, resident.x + radius); x++) {
                Resident other = cells[y * side + x];
                if (other != null && other.group == group) {
                    count++;
                }
            }
        }
        return count;
    }

    @Override
    public double[] measures() {
        double alike = 0;
        double unlike = 0;
        for (Resident resident : cells) {
            if (resident != null) {
                alike += around(resident, resident.group) - 1;
                unlike += around(resident, 1 - resident.group);
            }
        }
        return new double[] {model.residents() - unhappy.size(), alike / (alike + unlike)};
    }
}
