package dev.throng.game.path;

/** The result of a {@link GraphSearch}: every node on the way. */
public final class GraphPath extends SearchResult {
    /** Makes a result that holds no path. */
    public GraphPath() {}

    /** Returns a node of the path. The start is at index 0. */
    public int node(int index) {
        return place(index);
    }

    @Override
    String describe(int index) {
        return Integer.toString(node(index));
    }
}
