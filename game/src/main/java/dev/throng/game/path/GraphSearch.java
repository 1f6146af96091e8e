package dev.throng.game.path;

import dev.throng.collections.DoubleList;
import dev.throng.collections.IndexedHeap;
import dev.throng.collections.IntList;
import dev.throng.collections.SparseSet;

/** A* on a {@link Graph}, as it is at the time of each call. A search serves one thread at a time. */
public final class GraphSearch {
    private static final int NO_PARENT = -1;

    private final Graph graph;
    private final Graph.Edges edges = this::follow;
    private final IndexedHeap frontier = new IndexedHeap();

    // Costs and parents are by a node's index among those reached, so nothing is cleared between searches.
    private final SparseSet reached = new SparseSet();
    private final DoubleList costs = new DoubleList();
    private final IntList parents = new IntList();
    private final ConcurrentUseCheck use = new ConcurrentUseCheck();
    private int nodeCount;
    private int goal;
    private int current;
    private int expanded;

    /** Makes a search. */
    public GraphSearch(Graph graph) {
        this.graph = graph;
    }

    /**
     * Finds a cheapest path, and says whether there is one.
     *
     * @param out receives the path, or is emptied
     * @throws IllegalArgumentException if a node is not in the graph, or a cost or an estimate is negative or NaN
     * @throws IllegalStateException if another thread, or the graph itself, is using this search
     */
    public boolean find(int start, int goal, GraphPath out) {
        use.begin();
        try {
            return findAlone(start, goal, out);
        } finally {
            use.end();
        }
    }

    private boolean findAlone(int start, int goal, GraphPath out) {
        nodeCount = graph.nodeCount();
        checkNode(start);
        checkNode(goal);
        this.goal = goal;
        frontier.clear();
        reached.clear();
        costs.clear();
        parents.clear();
        expanded = 0;
        current = NO_PARENT;
        reach(start, 0);
        while (!frontier.isEmpty()) {
            current = frontier.removeFirst();
            if (reached.get(current) == goal) {
                out.reset(costs.get(current));
                for (int at = current; at != NO_PARENT; at = parents.get(at)) {
                    out.prepend(reached.get(at));
                }
                return true;
            }
            expanded++;
            graph.edgesFrom(reached.get(current), edges);
        }
        out.reset(Double.POSITIVE_INFINITY);
        return false;
    }

    /** Returns how many nodes the last search expanded, by which to judge an estimate. */
    public int expanded() {
        return expanded;
    }

    private void follow(int to, double cost) {
        checkNode(to);
        if (Double.isNaN(cost) || cost < 0) {
            throw new IllegalArgumentException("The edge from node " + reached.get(current) + " to " + to + " costs "
                    + cost + ". A cost must be at least 0.");
        }
        reach(to, costs.get(current) + cost);
    }

    private void reach(int node, double cost) {
        int at = reached.indexOf(node);
        if (cost >= (at < 0 ? Double.POSITIVE_INFINITY : costs.get(at))) {
            return;
        }
        double estimate = graph.estimate(node, goal);
        if (Double.isNaN(estimate) || estimate < 0) {
            throw new IllegalArgumentException(
                    "The estimate from node " + node + " to " + goal + " is " + estimate + ". It must be at least 0.");
        }
        if (at < 0) {
            at = reached.size();
            reached.add(node);
            costs.add(cost);
            parents.add(current);
        } else {
            costs.set(at, cost);
            parents.set(at, current);
        }
        frontier.set(at, cost + estimate);
    }

    private void checkNode(int node) {
        if (node < 0 || node >= nodeCount) {
            throw new IllegalArgumentException(
                    "The node " + node + " is not in the graph, whose nodeCount() is " + nodeCount + ".");
        }
    }
}
