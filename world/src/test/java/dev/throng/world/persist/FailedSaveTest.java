package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.Outcome;
import dev.throng.world.World;
import dev.throng.world.fixture.MemoryStore;
import org.junit.jupiter.api.Test;

class FailedSaveTest {
    @Test
    void itIsNamedEvenIfOnlyAnEditThatWasNotAppliedMetIt() {
        MemoryStore store = new MemoryStore(1);
        try (World world = World.builder().store(store).build()) {
            store.broken = true;

            assertThat(world.perform((edit, view) -> edit.discard()).status()).isEqualTo(Outcome.Status.DISCARDED);
            assertThatThrownBy(() -> world.tick(1)).hasMessageContainingAll("open its save again", "disk is full");
        }
    }
}
