package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class TileMapTest {
    private final TileMap map = new TileMap(4, 3);

    @Test
    void badInputIsNamedAndChangesNothing() {
        assertThatThrownBy(() -> new TileMap(4097, 1)).hasMessageContaining("4097 x 1");
        assertThatThrownBy(() -> new TileMap(1, -1)).hasMessageContaining("1 x -1");
        assertThatThrownBy(() -> map.set(0, 0, 256)).hasMessageContaining("but is 256");
        assertThatThrownBy(() -> map.set(4, 0, 2)).hasMessageContaining("(4, 0)");
        assertThatThrownBy(() -> map.fill(2, 2, 2, 2, TileMap.WALL)).hasMessageContaining("2 x 2 cells at (2, 2)");
        assertThat(map.openCount()).isEqualTo(12);
        assertThat(map.version()).isZero();
    }

    @Test
    void onlyARealChangeMakesANewVersion() {
        map.set(1, 1, 1);
        assertThat(map.version()).isZero();
        map.set(1, 1, 200);
        assertThat(map.version()).isPositive();
        assertThat(map.cost(1, 1)).isEqualTo(200);
        assertThat(map.isUniform()).isFalse();
    }
}
