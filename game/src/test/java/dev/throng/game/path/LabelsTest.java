package dev.throng.game.path;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LabelsTest {
    @Test
    void oldLabelsAreForgottenEvenWhenTheBasesRunOut() {
        long limit = 2L * TileMap.MAX_SIDE * TileMap.MAX_SIDE * TileMap.MAX_COST * Steps.DIAGONAL;
        Labels labels = new Labels(7);
        for (int search = 0; search < 500; search++) {
            labels.reset(limit);
            for (int cell = 0; cell < 7; cell++) {
                assertThat(labels.cost(cell)).isGreaterThanOrEqualTo(limit);
            }
            assertThat(labels.offer(search % 7, limit - 1, Steps.NONE)).isTrue();
            assertThat(labels.offer(search % 7, limit - 1, Steps.EAST)).isFalse();
            assertThat(labels.offer(search % 7, 0, Steps.EAST)).isTrue();
        }
    }
}
