package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GraphSearchTest {
    private static final double SHUT = Double.POSITIVE_INFINITY;

    private final GraphPath path = new GraphPath();

    @Test
    void pathsCostWhatFloydWarshallFindsWithAnyEstimateThatIsNotTooHigh() {
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            int count = 1 + random.nextInt(25);
            double[][] edges = new double[count][count];
            for (double[] row : edges) {
                Arrays.setAll(row, to -> random.nextInt(count) < 3 ? random.nextInt(10) : SHUT);
            }
            double[][] cheapest = floydWarshall(edges);
            // Such estimates are not consistent, so nodes have to be expanded again.
            double[][] estimates = new double[count][];
            Arrays.setAll(
                    estimates,
                    from -> Arrays.stream(cheapest[from])
                            .map(cost -> cost * random.nextDouble())
                            .toArray());
            GraphSearch search = new GraphSearch(matrix(edges, estimates));
            for (int start = 0; start < count; start++) {
                for (int goal = 0; goal < count; goal++) {
                    assertEquals(cheapest[start][goal] < SHUT, search.find(start, goal, path));
                    assertEquals(cheapest[start][goal], path.cost());
                    if (path.found()) {
                        double sum = 0;
                        for (int i = 1; i < path.size(); i++) {
                            sum += edges[path.node(i - 1)][path.node(i)];
                        }
                        assertEquals(path.cost(), sum);
                        assertEquals(start, path.node(0));
                        assertEquals(goal, path.node(path.size() - 1));
                    }
                }
            }
        }
    }

    @Test
    void aFaultInTheGraphIsNamedAndTheSearchSurvivesIt() {
        double[][] edges = {{SHUT, -1}, {SHUT, SHUT}};
        double[][] estimates = new double[2][2];
        GraphSearch search = new GraphSearch(matrix(edges, estimates));
        assertThatThrownBy(() -> search.find(0, 2, path)).hasMessageContaining("node 2 is not in the graph");
        assertThatThrownBy(() -> search.find(0, 1, path)).hasMessageContaining("from node 0 to 1 costs -1.0");
        edges[0][1] = 1;
        estimates[0][1] = Double.NaN;
        assertThatThrownBy(() -> search.find(0, 1, path)).hasMessageContaining("estimate from node 0 to 1 is NaN");
        estimates[0][1] = 0;
        search.find(0, 1, path);
        assertThat(path).hasToString("0 1");
        assertThat(search.expanded()).isOne();
    }

    static Graph matrix(double[][] costs, double[][] estimates) {
        return new Graph() {
            @Override
            public int nodeCount() {
                return costs.length;
            }

            @Override
            public void edgesFrom(int node, Edges edges) {
                for (int to = 0; to < costs.length; to++) {
                    edges.add(to, costs[node][to]);
                }
            }

            @Override
            public double estimate(int node, int goal) {
                return estimates[node][goal];
            }
        };
    }

    private static double[][] floydWarshall(double[][] edges) {
        double[][] costs = Arrays.stream(edges).map(double[]::clone).toArray(double[][]::new);
        for (int via = 0; via < costs.length; via++) {
            costs[via][via] = 0;
            for (double[] row : costs) {
                for (int to = 0; to < row.length; to++) {
                    row[to] = Math.min(row[to], row[via] + costs[via][to]);
                }
            }
        }
        return costs;
    }
}
