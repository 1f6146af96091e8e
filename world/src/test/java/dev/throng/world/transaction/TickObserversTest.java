package dev.throng.world.transaction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.throng.world.TickFailedException;
import dev.throng.world.TickObserver;
import dev.throng.world.World;
import dev.throng.world.fixture.Health;
import dev.throng.world.fixture.MemoryStore;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TickObserversTest {
    private final List<String> calls = new ArrayList<>();

    private TickObserver logger(World world) {
        return new TickObserver() {
            @Override
            public void beforeTick() {
                calls.add("before " + world.time().tick());
            }

            @Override
            public void afterTick() {
                calls.add("after " + world.time().tick() + " with " + world.entityCount());
            }

            @Override
            public void beforeSave() {
                calls.add("save");
            }

            @Override
            public void close() {
                calls.add("close with " + world.entityCount());
            }
        };
    }

    @Test
    void anObserverSeesTheWholeTickBeforeTheStoreDoes() {
        try (World world =
                World.builder().store(new MemoryStore(1)).observe(this::logger).build()) {
            var unused = world.submit((edit, self) -> edit.spawn(new Health(1)));
            world.tick(1);
        }
        assertThat(calls).containsExactly("before 0", "after 1 with 1", "save", "save", "close with 1");
    }

    @Test
    void anObserverThatWritesFailsTheTickUnsaved() {
        MemoryStore store = new MemoryStore(1);
        try (World world = World.builder()
                .store(store)
                .observe(self -> () -> self.spawn(new Health(1)))
                .build()) {
            assertThatThrownBy(() -> world.tick(1))
                    .isInstanceOf(TickFailedException.class)
                    .hasMessageContaining("can only be read");
        }
        assertThat(store.state().tick()).isZero();
    }
}
