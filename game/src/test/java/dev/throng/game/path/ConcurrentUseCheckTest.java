package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.collections.Neighbours;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConcurrentUseCheckTest {
    @Test
    void aGraphThatUsesItsOwnSearchIsRefusedAndTheSearchGoesOn() {
        AtomicReference<GraphSearch> search = new AtomicReference<>();
        search.set(new GraphSearch(new Graph() {
            @Override
            public int nodeCount() {
                return 2;
            }

            @Override
            public void edgesFrom(int node, Edges edges) {
                search.get().find(1, 1, new GraphPath());
            }
        }));
        assertThatThrownBy(() -> search.get().find(0, 1, new GraphPath())).hasMessageContaining("one of its own");
        assertThat(search.get().find(1, 1, new GraphPath())).isTrue();
    }

    @Test
    void threadsThatShareASearchGetTheRightPathOrAnError() {
        AStar search = new AStar(new TileMap(200, 200), Neighbours.FOUR);
        IntStream.range(0, 5000).parallel().forEach(i -> {
            TilePath path = new TilePath();
            try {
                search.find(0, 0, i % 200, 199, path);
                assertThat(path.cost()).isEqualTo(i % 200 + 199);
            } catch (IllegalStateException e) {
                assertThat(e).hasMessageContaining("already finding a path");
            }
        });
    }
}
