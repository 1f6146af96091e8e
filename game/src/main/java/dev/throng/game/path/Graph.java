package dev.throng.game.path;

/**
 * A directed graph of your own for a {@link GraphSearch}: waypoints, a navigation mesh, hexes. Its nodes are numbers from
 * 0, and you keep them however you like.
 */
public interface Graph {
    /** Receives the edges that leave a node. */
    @FunctionalInterface
    interface Edges {
        /** Adds an edge whose cost is at least 0. An infinite cost shuts it. */
        void add(int to, double cost);
    }

    /** Returns the number of nodes, which may change between searches. */
    int nodeCount();

    /** Adds each edge that leaves a node. */
    void edgesFrom(int node, Edges edges);

    /**
     * Guesses the cost from a node to the goal, as a straight line does. A closer guess makes a search faster, and paths
     * are cheapest as long as it is never too high. The default, 0, gives Dijkstra's algorithm.
     */
    default double estimate(int node, int goal) {
        return 0;
    }
}
