package dev.throng.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.throng.spatial.Hits;
import dev.throng.world.fixture.Position;
import dev.throng.world.fixture.Position_;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Between ticks, a hit gives what its query saw, or throws. */
class HitsAfterChangesTest {
    private final World world =
            World.builder().space(SpaceSpec.at(Position_.X, Position_.Y)).build();
    private final Hits hits = new Hits();

    @AfterEach
    void close() {
        world.close();
    }

    @Test
    void aLoopMayDestroyMoveAndSpawn() {
        for (int x = 1; x <= 3; x++) {
            world.spawn(new Position(x, 0));
        }
        world.space().nearest(0, 0, 3, 9, hits);
        List<Double> seen = new ArrayList<>();
        for (int i = 0; i < hits.size(); i++) {
            world.set(hits.entity(i), new Position(50, 50));
            seen.add(hits.x(i));
            world.destroy(hits.entity(i));
            world.spawn(new Position(70, 70));
        }
        assertThat(seen).containsExactly(1.0, 2.0, 3.0);
    }

    @Test
    void aHitNeverShowsTheEntityThatTookItsSlot() {
        long first = world.spawn(new Position(1, 0));
        world.space().point(1, 0, hits);
        world.destroy(first);
        long second = world.spawn(new Position(70, 70));
        world.tick(1);
        assertThat((int) second).isEqualTo(hits.id(0));
        assertThat(hits.entity(0)).isEqualTo(first);
        assertThatIllegalStateException().isThrownBy(() -> hits.x(0)).withMessageContaining("query again");
    }

    @Test
    void aHitDoesNotMixTwoMoments() {
        long entity = world.spawn(new Position(1, 0));
        world.space().circle(0, 0, 2, hits);
        world.set(entity, new Position(70, 70));
        assertThat(world.space().anyInCircle(70, 70, 1)).isTrue();
        assertThatIllegalStateException().isThrownBy(() -> hits.distance(0));
    }
}
