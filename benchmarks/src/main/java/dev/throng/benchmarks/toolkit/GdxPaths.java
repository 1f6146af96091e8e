package dev.throng.benchmarks.toolkit;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import dev.throng.benchmarks.harness.Trial;
import dev.throng.game.path.TileMap;
import java.util.Arrays;

/** gdx-ai's indexed A*, with every connection and its cost made beforehand, the octile estimate and a reused path. */
final class GdxPaths implements Trial {
    private static final float DIAGONAL = (float) Math.sqrt(2);
    private static final Heuristic<Node> OCTILE = (from, to) -> {
        int dx = Math.abs(from.x - to.x);
        int dy = Math.abs(from.y - to.y);
        return Math.max(dx, dy) + (DIAGONAL - 1) * Math.min(dx, dy);
    };

    private static final class Node {
        final int index;
        final int x;
        final int y;
        final Array<Connection<Node>> connections = new Array<>(8);

        Node(int index, TileMap map) {
            this.index = index;
            x = map.x(index);
            y = map.y(index);
        }
    }

    private record Step(float getCost, Node getFromNode, Node getToNode) implements Connection<Node> {}

    private record Tiles(int getNodeCount) implements IndexedGraph<Node> {
        @Override
        public int getIndex(Node node) {
            return node.index;
        }

        @Override
        public Array<Connection<Node>> getConnections(Node node) {
            return node.connections;
        }
    }

    private final int[] ends;
    private final Node[] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();

    GdxPaths(Level level) {
        ends = level.ends;
        nodes = new Node[level.map.cellCount()];
        Arrays.setAll(nodes, index -> new Node(index, level.map));
        for (Node node : nodes) {
            connect(node, level.map);
        }
        finder = new IndexedAStarPathFinder<>(new Tiles(nodes.length));
    }

    @Override
    public long run() {
        long tiles = 0;
        for (int i = 0; i < ends.length; i += 2) {
            path.clear();
            finder.searchNodePath(nodes[ends[i]], nodes[ends[i + 1]], OCTILE, path);
            tiles += path.getCount();
        }
        return tiles;
    }

    private void connect(Node from, TileMap map) {
        for (int y = from.y - 1; y <= from.y + 1; y++) {
            for (int x = from.x - 1; x <= from.x + 1; x++) {
                if ((x != from.x || y != from.y)
                        && map.isOpen(x, y)
                        && map.isOpen(x, from.y)
                        && map.isOpen(from.x, y)) {
                    from.connections.add(
                            new Step(x == from.x || y == from.y ? 1 : DIAGONAL, from, nodes[map.index(x, y)]));
                }
            }
        }
    }
}
