package dev.throng.game.path;

import dev.throng.collections.IntList;
import java.util.Objects;
import java.util.StringJoiner;

/** The result of a search, which is a path from the start to the goal, both included, or none. Reuse it. */
public abstract sealed class SearchResult permits GraphPath, TilePath {
    private final IntList placesFromGoal = new IntList();
    private double cost = Double.POSITIVE_INFINITY;

    SearchResult() {}

    /** Says whether the goal could be reached. */
    public final boolean found() {
        return !placesFromGoal.isEmpty();
    }

    /** Returns the sum of the steps' costs, or infinity if no path was found. */
    public final double cost() {
        return cost;
    }

    /** Returns the number of tiles or nodes, which is 0 if no path was found. */
    public final int size() {
        return placesFromGoal.size();
    }

    @Override
    public final String toString() {
        StringJoiner text = new StringJoiner(" ").setEmptyValue("unreachable");
        for (int i = 0; i < size(); i++) {
            text.add(describe(i));
        }
        return text.toString();
    }

    abstract String describe(int index);

    final void reset(double cost) {
        this.cost = cost;
        placesFromGoal.clear();
    }

    final void prepend(int place) {
        placesFromGoal.add(place);
    }

    final int place(int index) {
        return placesFromGoal.get(size() - 1 - Objects.checkIndex(index, size()));
    }
}
