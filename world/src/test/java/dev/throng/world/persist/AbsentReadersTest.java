package dev.throng.world.persist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.world.World;
import dev.throng.world.fixture.Hit;
import dev.throng.world.fixture.Hit_;
import dev.throng.world.fixture.MemoryStore;
import dev.throng.world.fixture.Specs;
import dev.throng.world.runtime.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A build lacks one reader of an event, and has another. */
class AbsentReadersTest {
    private final MemoryStore store = new MemoryStore(1);
    private final List<Integer> heardOften = new ArrayList<>();
    private final List<Integer> heardRarely = new ArrayList<>();
    private final SystemSpec often = Specs.hearing("War.often", Hit_.TYPE, hit -> heardOften.add(hit.damage()));
    private final SystemSpec rarely = Specs.hearing("War.rarely", Hit_.TYPE, hit -> heardRarely.add(hit.damage()));

    /** Sends a hit before each tick. */
    private void play(int firstHit, int lastHit, SystemSpec... systems) {
        try (World world = World.builder().store(store).systems(systems).build()) {
            for (int hit = firstHit; hit <= lastHit; hit++) {
                world.send(new Hit(0, hit));
                world.tick(1);
            }
        }
    }

    @Test
    void whatItHadYetToReadIsKeptAndNothingPilesUp() {
        play(1, 2, often, rarely.every(9));
        play(3, 100, often);

        List<Long> sizes = store.recordSizes;
        assertThat(sizes.get(sizes.size() - 2)).isEqualTo(sizes.get(sizes.size() - 20));
        play(101, 101, often, rarely);
        assertThat(heardRarely).containsExactly(1, 2, 101);
        assertThat(heardOften).hasSize(101).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void whatItHadReadIsNotRepeated() {
        play(1, 2, often, rarely.every(9));
        play(3, 3, rarely.every(9));
        play(4, 4, often, rarely);

        assertThat(heardOften).containsExactly(1, 2, 4);
        assertThat(heardRarely).containsExactly(1, 2, 3, 4);
    }
}
